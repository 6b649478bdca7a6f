//! Profiles, the list of finished games, replays, and checking a deal.

use duelbot::internal::{Locale, Named};
use duelbot::record::Record;
use duelbot::rules::{Move, Seat, Victory};

use crate::ladder::ends_by;
use crate::support::{Seen, World};

/// All of a message's files, one after another.
fn files(world: &World, message: &Seen) -> Vec<u8> {
    assert!(!message.attachments.is_empty(), "{message:?}");
    let attachments = message.attachments.iter();
    attachments.flat_map(|file| world.download(file)).collect()
}

#[tokio::test]
async fn a_profile_sums_up_a_players_games_and_says_how_many_they_are() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.skip_until(ends_by(Victory::Points)).await;
    duel.result().await;
    let table = duel.game.table();
    let seat = table.outcome().unwrap().winner.unwrap();
    let (winner, loser, celia) = (
        duel.player(seat),
        duel.player(seat.other()),
        world.spectator(),
    );

    let profile = winner.type_("profile", &[]).await;
    assert!(profile.is_private() && profile.has_picture() && !profile.says("Head to head"));
    let (won, score) = ("**1–0–0** · 100% of 1 game", table.score(seat));
    let side = ["Playing first", "Playing second"][seat];
    let own = duel.game.steps().iter().filter(|step| step.seat == seat);
    let drafted = own.filter_map(|step| match step.mv {
        Move::Pick(wonder) => Some(format!("{}: {won}", wonder.name(Locale::default()))),
        _ => None,
    });
    assert_eq!(drafted.filter(|line| profile.says(line)).count(), 3);
    profile
        .assert_says("Rating **1662?** ± 290 · rank **1**")
        .assert_says(&format!("{side}: {won}"))
        .assert_says(&format!("Points: {won}"))
        .assert_says(&format!("Blue cards: {}.0", score.blue))
        .assert_says(&format!("**Total: {}.0** in 1 game", score.total()));

    world.beat(&loser, &winner, &[("mode", &"Casual")]).await;
    world.beat(&winner, &celia, &[]).await;
    let options = [("player", &winner as _), ("versus", &loser as _)];
    let profile = celia.type_("profile", &options).await;
    profile
        .assert_says("Overall: **2–1–0** · 67% of 3 games")
        .assert_says("Resignation or timeout: **1–1–0** · 50% of 2 games")
        .assert_says(&format!("Against {}: **1–1–0**", loser.name()));
    let profile = celia.type_("profile", &[("player", &winner)]).await;
    profile.assert_says("Against Celia: **1–0–0**");

    let darek = world.administrator();
    let none = darek.type_("profile", &[]).await;
    none.assert_private("Darek has not finished a game");
    winner.speak("pl");
    let polish = winner.type_("profile", &[("versus", &darek)]).await;
    polish
        .assert_says("67% z 3 gier")
        .assert_says("Kontra Darek: jeszcze bez gier");
}

#[tokio::test]
async fn the_typical_time_to_move_is_the_players_own() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.play(duel.any_move()).await;
    duel.board().await;
    world.pass_hours(5);
    duel.play(duel.any_move()).await;
    duel.resign(&duel.mover()).await;

    let slow = duel.player(Seat::Second).type_("profile", &[]).await;
    slow.assert_says("Typical time to move: **5 h**");
    let quick = duel.player(Seat::First).type_("profile", &[]).await;
    quick.assert_says(" s**");
}

#[tokio::test]
async fn history_lists_finished_games_in_pages_the_latest_first() {
    let world = World::new().await;
    let ([alice, bartek], celia) = (world.players(), world.spectator());
    alice
        .type_("history", &[])
        .await
        .assert_private("There are none.");
    let mut ids = Vec::new();
    for opponent in [&celia].into_iter().chain([&bartek; 8]) {
        let duel = world.duel_between(&alice, opponent, &[]).await;
        duel.resign(&alice).await;
        ids.insert(0, duel.id);
        world.pass_hours(1);
    }
    world.duel().await;

    let listed = |page: &Seen| {
        let options = page.control("history:pick").options.iter();
        Vec::from_iter(options.map(|option| option.value.clone()))
    };
    let first = celia.type_("history", &[]).await;
    first.assert_private("Bartek wins, as Alice resigns.");
    assert_eq!(listed(&first), ids[..8]);
    let second = celia.tap(&first, "Older").await;
    assert!(listed(&second) == ids[8..] && !second.offers("Older"));
    assert_eq!(listed(&celia.tap(&first, "Mine").await), ids[8..]);
    let his = celia.type_("history", &[("player", &bartek)]).await;
    assert!(listed(&his) == ids[..8] && !his.offers("Older"));
}

#[tokio::test]
async fn games_that_end_in_the_same_second_are_listed_in_the_order_of_their_ends() {
    let world = World::new().await;
    let mut duels = [world.duel().await, world.duel().await, world.duel().await];
    // An order that their ids give neither way.
    duels.sort_by(|one, other| one.id.cmp(&other.id));
    duels.swap(0, 1);
    for duel in &duels {
        duel.resign(&duel.mover()).await;
    }
    let one_second = "UPDATE games SET ended_at = 1e9; UPDATE seats SET ended_at = 1e9";
    world.execute(one_second).await;

    let [alice, _] = world.players();
    let everyones = alice.type_("history", &[]).await;
    let hers = alice.tap(&everyones, "Mine").await;
    for page in [everyones, hers] {
        let listed = page.control("history:pick").options.iter();
        let latest_first = duels.iter().rev().map(|duel| &duel.id);
        assert!(listed.map(|it| &it.value).eq(latest_first), "{page:?}");
    }
}

#[tokio::test]
async fn anyone_can_step_through_a_finished_game_in_private() {
    let world = World::new().await;
    let celia = world.spectator();
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    duel.play(duel.any_move()).await;
    duel.resign(&duel.mover()).await;
    let result = duel.result().await;

    let list = celia.type_("history", &[]).await;
    let summary = celia.choose(&list, "history:pick", &[&duel.id]).await;
    let start = celia.tap(&summary, "From the start").await;
    start.assert_private("Move 1 of 9").assert_says(" picks ");
    assert!(start.has_picture() && !start.offers("Back"));
    let next = celia.tap(&start, "Forward").await;
    next.assert_says("Move 2 of 9");
    assert_eq!(next.id, start.id);

    let end = celia.choose(&next, "jump:", &[&"The end"]).await;
    end.assert_says("resigns");
    assert!(files(&world, &end) == files(&world, &result) && !end.offers("Forward"));
    let back = celia.tap(&end, "Back").await;
    back.assert_says("Move 9 of 9 · Age I");

    celia.type_("preferences", &[("text_board", &true)]).await;
    let with_text = celia.tap(&back, "Back").await;
    let fields = |panel: &Seen| -> usize { panel.embeds.iter().map(|it| it.fields.len()).sum() };
    assert!(with_text.is_private() && fields(&with_text) > fields(&start));
}

#[tokio::test]
async fn no_record_or_replay_is_given_while_the_game_is_open() {
    let world = World::new().await;
    let duel = world.duel().await;
    for id in [
        format!("record:{}", duel.id),
        format!("replay:{}:0", duel.id),
    ] {
        for asker in [duel.mover(), world.administrator()] {
            let answer = asker.tap_id(&id).await;
            answer.assert_private("still being played");
            assert!(answer.attachments.is_empty());
        }
    }
}

#[tokio::test]
async fn the_download_replays_and_matches_the_hash_that_outlasts_the_boards() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let (duel, result) = world.beat(&alice, &bartek, &[]).await;
    let notice = world.message("the opening", |it| it.offers("deal:")).await;
    let notice = alice.tap(&notice, "Is the deal fair?").await.text();
    let hash = notice.split('`').nth(1).unwrap();

    let review = alice.tap(&result, "Review").await;
    let download = alice.tap(&review, "Download").await;
    assert!(!download.says("duelbot"), "{download:?}");
    let json = String::from_utf8(files(&world, &download)).unwrap();
    assert_eq!(json.parse::<Record>().unwrap().game, duel.game);
    assert!(!json.contains("Alice") && !json.contains(&alice.to_string()));

    let mut stacked: serde_json::Value = serde_json::from_str(&json).unwrap();
    stacked["deal"]["box"].as_array_mut().unwrap().swap(0, 4);
    for (record, is_genuine) in [(json, true), (stacked.to_string(), false)] {
        std::fs::write(world.folder().join("duel.json"), record).unwrap();
        assert!(
            world
                .duelbot(&["replay", "duel.json"])
                .await
                .status
                .success()
        );
        let verdict = world
            .duelbot(&["verify", "--hash", hash, "duel.json"])
            .await;
        assert_eq!(verdict.status.success(), is_genuine, "{verdict:?}");
    }
}

#[tokio::test]
async fn the_longest_names_and_reasons_fit_and_stay_text() {
    let world = World::new().await;
    let [one, other, judge] = ["*", "🦀", "_"].map(|sign| sign.repeat(32));
    let (one, other, darek) = (
        world.add_person(&one),
        world.add_person(&other),
        world.administrator(),
    );
    world.update_user(darek.id, |user| user.name = judge);
    darek.speak("pl");
    for _ in 0..8 {
        let duel = world.duel_between(&one, &other, &[]).await;
        duel.resign(&one).await;
        let options = [("game", &duel.id as _), ("reason", &"|".repeat(120) as _)];
        darek.void_game(&options).await;
    }
    world.beat(&one, &other, &[]).await;

    let history = darek.type_("history", &[]).await;
    let voided = darek.tap(&history, "Unieważnione").await;
    assert_eq!(voided.embeds[0].fields.len(), 8);
    let board = darek.type_("leaderboard", &[]).await;
    let profile = darek.type_("profile", &[("player", &one)]).await;
    for message in [voided, board, profile] {
        message.assert_says(&r"\*".repeat(32));
    }
}
