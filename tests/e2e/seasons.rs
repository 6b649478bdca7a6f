//! What an administrator does to the ladder: seasons, and voiding games.

use crate::support::{Permission, Seen, World};

async fn start_season(world: &World) -> Seen {
    let darek = world.administrator();
    let question = darek.type_("ladder new-season", &[]).await;
    darek.tap(&question, "end-season:").await;
    question
}

async fn void(world: &World, game: &str) -> Seen {
    let darek = world.administrator();
    darek.void_game(&[("game", &game)]).await
}

async fn ask_to_void(world: &World, game: &str) -> Seen {
    let darek = world.administrator();
    darek.type_("ladder void", &[("game", &game)]).await
}

#[tokio::test]
async fn a_new_season_starts_everyone_afresh_and_the_old_one_stays_readable() {
    let world = World::new().await;
    let ([alice, bartek], darek) = (world.players(), world.administrator());
    let early = darek.type_("ladder new-season", &[]).await;
    early.assert_private("No rated game");
    world.beat(&alice, &bartek, &[]).await;
    let old = alice.read_board("Rating").await;
    let mut open = world.duel().await;
    open.make_first_picks().await;

    let question = start_season(&world).await;
    let notice = world.message("the notice", |it| it.says("Season 2 begins"));
    assert_eq!(notice.await.ranks(), old);
    let again = darek.tap(&question, "end-season:").await;
    again.assert_private("ended already");
    assert!(alice.read_board("Rating").await.is_empty());

    open.resign(&alice).await;
    open.result()
        .await
        .assert_says("Bartek: first rating **1662?**");
    world.pass_hours(40 * 24);
    let current = alice.type_("leaderboard", &[]).await;
    assert_eq!(current.ranks()[0], "1. Bartek · 1662? · 1–0–0");
    let past = alice.choose(&current, "seasons:", &[&"Season 1"]).await;
    assert_eq!(past.ranks(), old);
    let month = alice.choose(&past, "boards:", &[&"This month"]).await;
    assert_eq!(month.ranks()[0], "1. Alice · 1 win · 1–0–0");
}

#[tokio::test]
async fn voiding_the_latest_game_restores_everything_and_is_on_public_record() {
    let world = World::new().await;
    let ([alice, bartek], darek) = (world.players(), world.administrator());
    world.beat(&alice, &bartek, &[]).await;
    let before = alice.type_("profile", &[]).await.text();
    let (duel, _) = world.beat(&alice, &bartek, &[]).await;

    let offered = darek.complete("ladder void", "game", "bartek ALICE").await;
    assert_eq!(offered.len(), 2);
    assert!(offered[0].name.ends_with(&duel.id));
    let reason = "**Agreed** result @everyone";
    let options = [("game", &offered[0].name as _), ("reason", &reason as _)];
    let question = darek.type_("ladder void", &options).await;
    question.assert_private("Alice −58").assert_says("Agreed");
    assert_ne!(alice.type_("profile", &[]).await.text(), before);
    let answer = darek.tap(&question, "void:").await;
    answer.assert_private("The game is void.");

    let notice = world.message("the notice", |it| it.says("A game has been voided"));
    let notice = notice.await;
    notice.assert_says("by Darek").assert_says("Alice −58");
    assert!(notice.says(r"Reason: \*\*Agreed\*\* result") && notice.pings.is_empty());
    assert_eq!(alice.type_("profile", &[]).await.text(), before);
    let streaks = alice.read_board("Longest winning streak").await;
    assert_eq!(streaks, ["1. Alice · 1 win"]);

    let history = bartek.type_("history", &[]).await;
    let voided = bartek.tap(&history, "Voided").await;
    voided.assert_says(&duel.id).assert_says("by Darek");
    assert_eq!(voided.embeds[0].fields.len(), 1);
    ask_to_void(&world, &duel.id)
        .await
        .assert_private("voided already");
    assert_eq!(darek.complete("ladder void", "game", "").await.len(), 1);
}

#[tokio::test]
async fn voiding_an_earlier_game_takes_back_only_its_own_points() {
    let world = World::new().await;
    let ([alice, bartek], celia) = (world.players(), world.spectator());
    let (first, _) = world.beat(&alice, &bartek, &[]).await;
    let (_, second) = world.beat(&alice, &celia, &[]).await;
    second.assert_says("Alice: 1662 → **1751?**");
    second.assert_says("Celia: first rating **1383?**");

    void(&world, &first.id).await;
    let rows = ["1. Alice · 1588? · 1–0–0", "2. Celia · 1383? · 0–1–0"];
    assert_eq!(alice.read_board("Rating").await, rows);
}

#[tokio::test]
async fn voiding_a_game_of_a_past_season_changes_only_that_season() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let (old, _) = world.beat(&alice, &bartek, &[]).await;
    start_season(&world).await;
    world.beat(&alice, &bartek, &[]).await;
    void(&world, &old.id).await.assert_says("**season 1**");
    let notice = world.message("the notice", |it| it.says("A game has been voided"));
    notice.await.assert_says("**season 1**");

    let current = alice.type_("leaderboard", &[]).await;
    assert_eq!(current.ranks()[0], "1. Alice · 1662? · 1–0–0");
    let past = alice.choose(&current, "seasons:", &[&"Season 1"]).await;
    past.assert_says("Nobody is on this leaderboard yet.");
}

#[tokio::test]
async fn only_a_finished_game_is_voided_and_never_in_secret() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let (finished, _) = world.beat(&alice, &bartek, &[]).await;
    let open = world.duel().await;
    ask_to_void(&world, &open.id)
        .await
        .assert_private("still being played");
    let unknown = ask_to_void(&world, "nonsense").await;
    assert!(unknown.is_private() && !unknown.says("void"));

    world.deny(world.channel, world.bot_id(), Permission::SendMessages);
    ask_to_void(&world, &finished.id)
        .await
        .assert_private("Send Messages");
    assert_eq!(alice.read_board("Rating").await.len(), 2);
}

#[tokio::test]
async fn manage_server_is_checked_even_if_the_server_shows_the_commands_to_all() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let (duel, _) = world.beat(&alice, &bartek, &[]).await;
    world.open_commands_to_all(world.guild);

    let season = bartek.type_("ladder new-season", &[]).await;
    let voiding = bartek.type_("ladder void", &[("game", &duel.id)]).await;
    let tap = bartek.tap_id("end-season:1").await;
    let undoing = bartek.type_("ladder undo", &[("game", &duel.id)]).await;
    let confirming = bartek.tap_id(&format!("void:{}:1", duel.id)).await;
    for answer in [season, voiding, tap, undoing, confirming] {
        answer.assert_private("Manage Server");
    }
    assert_eq!(alice.read_board("Rating").await.len(), 2);
}

#[tokio::test]
async fn voiding_corrects_the_result_and_undoing_it_restores_everything() {
    let world = World::new().await;
    let ([alice, bartek], darek) = (world.players(), world.administrator());
    let (duel, result) = world.beat(&alice, &bartek, &[]).await;
    result.assert_says("1662?");
    world.beat(&alice, &world.spectator(), &[]).await;
    let ratings = alice.read_board("Rating").await;
    let not_yet = darek.type_("ladder undo", &[("game", &duel.id)]).await;
    not_yet.assert_private("nothing to undo");

    assert!(!void(&world, &duel.id).await.says("season"));
    let corrected = world.edited_to(&result, "This game has been voided").await;
    assert!(
        corrected.says("by Darek") && !corrected.says("1662?"),
        "{corrected:?}"
    );

    let offered = darek.complete("ladder undo", "game", "").await;
    assert_eq!(offered.len(), 1);
    let answer = darek
        .type_("ladder undo", &[("game", &offered[0].name)])
        .await;
    answer.assert_private("Alice +162");
    world
        .message("the notice", |it| it.says("Darek has taken back"))
        .await;
    assert_eq!(world.edited_to(&result, "1662").await.text(), result.text());
    assert_eq!(alice.read_board("Rating").await, ratings);
}

#[tokio::test]
async fn a_question_that_a_later_one_has_replaced_voids_nothing() {
    let world = World::new().await;
    let ([alice, bartek], darek) = (world.players(), world.administrator());
    let (duel, _) = world.beat(&alice, &bartek, &[]).await;
    let first = ask_to_void(&world, &duel.id).await;
    ask_to_void(&world, &duel.id).await;
    darek
        .tap(&first, "void:")
        .await
        .assert_private("nothing was voided");
    assert_eq!(alice.read_board("Rating").await.len(), 2);
}
