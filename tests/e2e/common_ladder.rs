//! The ladder of all servers.

use crate::support::{ChannelKind, Duel, Person, Seen, World};

const FIRST_WIN: [&str; 2] = ["1. Alice · 1662? · 1–0–0", "2. Bartek · 1338? · 0–1–0"];

fn in_direct_messages(world: &World) -> [Person; 2] {
    world.players().map(|it| it.in_direct_messages())
}

/// The loser resigns after the draft. Returns the winner's result.
async fn lose(world: &World, duel: &mut Duel<'_>, loser: &Person) -> Seen {
    duel.finish_draft().await;
    let [first, second] = duel.players.clone();
    let (loser, winner) = if first.id == loser.id {
        (first, second)
    } else {
        (second, first)
    };
    let question = loser.type_("duel resign", &[]).await;
    loser.tap(&question, "resign:").await;
    world.own_board(duel, &winner).await
}

async fn alice_beats_bartek<'w>(world: &'w World, mode: &str) -> (Duel<'w>, Seen) {
    let [alice, bartek] = in_direct_messages(world);
    let options = [("mode", &mode as _)];
    let mut duel = world.duel_from_queue([&alice, &bartek], &options).await;
    let result = lose(world, &mut duel, &bartek).await;
    (duel, result)
}

async fn admin(world: &World, command: &str, game: &str) -> Result<(), String> {
    let ended = world.duelbot(&["admin", command, game]).await;
    let complaint = String::from_utf8(ended.stderr).unwrap();
    ended.status.success().then_some(()).ok_or(complaint)
}

#[tokio::test]
async fn a_game_from_the_queue_counts_on_the_common_ladder_and_on_no_servers() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let celia = world.spectator();
    let stranger = celia.in_direct_messages();
    let empty = stranger.type_("leaderboard", &[]).await;
    empty.assert_private("still empty");

    // Both boards are in threads of the server.
    let mut duel = world.duel_from_queue([&alice, &bartek], &[]).await;
    let result = lose(&world, &mut duel, &bartek).await;
    result.assert_says("Rating on the ladder of all servers");
    result.assert_says("first rating **1662?**");
    let on_server = alice.type_("leaderboard", &[]).await;
    on_server.assert_says("No rated game has ended on this server");
    let profile = alice.type_("profile", &[]).await;
    profile.assert_says("has not finished a game on this server");
    let refusal = world.administrator().at(duel.players[0].channel);
    let refusal = refusal.type_("ladder void", &[("game", &duel.id)]).await;
    refusal.assert_private("Only the bot's host");

    // The server's own game changes only its own ladder.
    world.beat(&bartek, &alice, &[]).await;
    world.restart_bot().await;
    let direct = stranger.type_("leaderboard", &[]).await;
    assert_eq!(direct.ranks(), FIRST_WIN);
    assert!(direct.says("All servers") && !direct.offers("This server"));
    let on_server = celia.type_("leaderboard", &[]).await;
    let common = celia.tap(&on_server, "All servers").await;
    assert_eq!(common.ranks(), FIRST_WIN);
    let wins = celia.choose(&common, "all-servers:pick", &[&"Wins"]).await;
    assert_eq!(wins.ranks()[0], "1. Alice · 1 win · 1–0–0");
    let back = celia.tap(&wins, "This server").await;
    assert_eq!(back.ranks()[0], "1. Bartek · 1 win · 1–0–0");
}

#[tokio::test]
async fn rematches_are_rated_but_only_three_games_a_day_between_the_same_two() {
    let world = World::new().await;
    let [alice, bartek] = in_direct_messages(&world);
    let (_, mut result) = alice_beats_bartek(&world, "Rated").await;
    for expected in ["→", "→", "only 3 games in 24 hours"] {
        alice.tap(&result, "Rematch").await;
        world.settle().await;
        let offer = world.message("the offer", |it| it.offers("accept:")).await;
        let accepting = bartek.tap(&offer, "accept:");
        let mut rematch = world.duel_across_servers_after(accepting).await;
        result = lose(&world, &mut rematch, &bartek).await;
        result.assert_says(expected);
    }
    assert!(alice.read_board("Rating").await[0].ends_with("3–0–0"));
}

#[tokio::test]
async fn a_game_by_code_counts_on_no_ladder_and_says_so() {
    let world = World::new().await;
    let [alice, bartek] = in_direct_messages(&world);
    let mut duel = world.duel_in_direct_messages([&alice, &bartek], &[]).await;
    let result = lose(&world, &mut duel, &bartek).await;
    result.assert_says("Not rated: games by code never are");
    let leaderboard = alice.type_("leaderboard", &[]).await;
    leaderboard.assert_says("still empty");
    let profile = alice.type_("profile", &[]).await;
    profile.assert_says("You have no game");
}

#[tokio::test]
async fn the_common_ladder_shows_no_nickname_and_no_record_between_two_others() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    world.set_nickname(world.guild, alice.id, "Nickname");
    world.beat(&alice, &bartek, &[]).await;
    assert!(alice.read_board("Rating").await[0].contains("Nickname"));
    let mut duel = world.duel_from_queue([&alice, &bartek], &[]).await;
    lose(&world, &mut duel, &bartek).await;

    let far = world.add_channel(world.add_guild("Far"), ChannelKind::Text, "far");
    let celia = world.spectator().at(far);
    let leaderboard = celia.type_("leaderboard", &[]).await;
    assert_eq!(
        celia.tap(&leaderboard, "All servers").await.ranks(),
        FIRST_WIN
    );
    let profile = celia
        .type_("profile", &[("player", &alice), ("versus", &bartek)])
        .await;
    let profile = celia.tap(&profile, "All servers").await;
    profile
        .assert_says("Alice")
        .assert_says("Overall: **1–0–0**");
    profile.assert_says("rank **1** on the ladder of all servers");
    profile.assert_says("only the two players");
    assert!(profile.has_picture() && profile.live_ids().is_empty());
    assert!(!profile.says("Nickname") && !profile.says("Bartek"));

    let profile = bartek.type_("profile", &[("player", &alice)]).await;
    let profile = bartek.tap(&profile, "All servers").await;
    profile.assert_says(": **1–0–0**").assert_says("Against ");
    let bartek = bartek.in_direct_messages();
    bartek.speak("pl");
    let own = bartek.type_("profile", &[]).await;
    own.assert_says("miejsce **2** w rankingu wszystkich serwerów");
}

#[tokio::test]
async fn someone_with_only_casual_games_is_shown_to_nobody_else() {
    let world = World::new().await;
    let [alice, _] = world.players();
    let (_, result) = alice_beats_bartek(&world, "Casual").await;
    result.assert_says("Not rated: a casual game.");
    let own = alice.in_direct_messages().type_("profile", &[]).await;
    own.assert_says("only you can see").assert_says("1–0–0");

    let celia = world.spectator();
    let profile = celia.type_("profile", &[("player", &alice)]).await;
    let profile = celia.tap(&profile, "All servers").await;
    profile.assert_private("is not on the ladder of all servers");
}

#[tokio::test]
async fn a_forgotten_player_leaves_the_common_ladder_for_good() {
    let world = World::new().await;
    let [alice, bartek] = in_direct_messages(&world);
    let (duel, _) = alice_beats_bartek(&world, "Rated").await;
    alice.be_forgotten().await;
    let alone = ["1. Bartek · 1338? · 0–1–0"];
    assert_eq!(bartek.read_board("Rating").await, alone);
    let profile = alice.type_("profile", &[]).await;
    profile.assert_says("You have no game");

    admin(&world, "void", &duel.id).await.unwrap();
    admin(&world, "unvoid", &duel.id).await.unwrap();
    let leaderboard = bartek.type_("leaderboard", &[]).await;
    assert_eq!(leaderboard.ranks(), alone);
}

#[tokio::test]
async fn the_host_voids_a_game_of_the_common_ladder_and_takes_that_back() {
    let world = World::new().await;
    let [alice, bartek] = in_direct_messages(&world);
    let (duel, result) = alice_beats_bartek(&world, "Rated").await;
    let his_result = world.own_board(&duel, &bartek).await;
    let complaint = admin(&world, "unvoid", &duel.id).await.unwrap_err();
    assert!(complaint.contains("is not void"), "{complaint}");

    admin(&world, "void", &duel.id).await.unwrap();
    for message in [&result, &his_result] {
        world.edited_to(message, "by the bot's host").await;
    }
    assert!(alice.read_board("Rating").await.is_empty());
    let on_server = world.duel().await;
    for (game, cause) in [
        (duel.id.as_str(), "is void already"),
        (on_server.id.as_str(), "not on the ladder of all servers"),
        ("abc", "there is no game abc"),
    ] {
        let complaint = admin(&world, "void", game).await.unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }

    admin(&world, "unvoid", &duel.id).await.unwrap();
    world.edited_to(&result, "first rating").await;
    assert_eq!(alice.read_board("Rating").await, FIRST_WIN);
}

#[tokio::test]
async fn deleting_a_servers_data_leaves_the_common_ladder_whole() {
    let world = World::with_process().await;
    let [alice, bartek] = world.players();
    alice.find(&[]).await;
    let mut duel = world.duel_across_servers_after(bartek.find(&[])).await;
    lose(&world, &mut duel, &bartek).await;
    world.beat(&bartek, &alice, &[]).await;
    world.settle().await;

    let far = world.add_channel(world.add_guild("Far"), ChannelKind::Text, "far");
    world.leave(world.guild, world.bot_id());
    world
        .until_none("SELECT count(*) = 0 AND ?1 FROM removals")
        .await;
    world.stop_bot().await;
    let backdate = "UPDATE removals SET confirmed_at = confirmed_at - 60,
        removed_at = removed_at - 31 * 86400";
    world.execute(backdate).await;
    let setting = "DUELBOT_DELETE_SERVERS_AFTER_DAYS=30";
    std::fs::write(world.folder().join(".env"), setting).unwrap();
    world.start_bot().await;
    world
        .until_none("SELECT count(*) FROM seasons WHERE guild > 0 AND ?1")
        .await;

    let alice = alice.at(far);
    let leaderboard = alice.type_("leaderboard", &[]).await;
    assert_eq!(
        alice.tap(&leaderboard, "All servers").await.ranks(),
        FIRST_WIN
    );
    let profile = alice.type_("profile", &[]).await;
    let profile = alice.tap(&profile, "All servers").await;
    profile.assert_says("Overall: **1–0–0**");
}
