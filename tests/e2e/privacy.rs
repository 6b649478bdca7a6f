//! Being forgotten, and what one server may see of another.

use std::fs;

use sqlx::Connection;

use crate::support::{ChannelKind, Id, World};

const NAME: &str = "Żaneta Zapomniana";
const ZONE: &str = "Asia/Ulaanbaatar";

/// An id as text, as SQLite stores a column, and as it stores a row's key.
fn forms(id: Id) -> [Vec<u8>; 3] {
    let text = id.to_string();
    let number: u64 = text.parse().unwrap();
    assert!(number >> 56 > 0, "a smaller key has a shorter form");
    let septets = (0..8).rev().map(|n| (number >> (8 + 7 * n)) as u8 | 0x80);
    let key = septets.chain([number as u8]).collect();
    [text.into_bytes(), number.to_be_bytes().into(), key]
}

/// Whether the database, its write-ahead log or its index holds these bytes anywhere.
fn is_on_disk(world: &World, bytes: &[u8]) -> bool {
    ["", "-wal", "-shm"].into_iter().any(|suffix| {
        let file = fs::read(format!("{}{suffix}", world.database().display()));
        let file = file.unwrap_or_default();
        file.windows(bytes.len()).any(|window| window == bytes)
    })
}

#[tokio::test]
async fn forgetting_asks_once_resigns_open_games_and_leaves_opponents_their_results() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let (old, _) = world.beat(&alice, &bartek, &[]).await;
    let mut open = world.duel().await;
    open.make_first_picks().await;

    let question = bartek.type_("forget-me", &[]).await;
    question.assert_private("You will resign your 1 open game.");
    assert_eq!(alice.read_board("Rating").await.len(), 2);
    let done = bartek.tap(&question, "forget").await;
    assert!(done.says("start as someone new") && done.live_ids().is_empty());

    let result = open.result().await;
    result.assert_says("Alice wins, as Former player resigns.");
    assert!(result.pings_only(&alice));
    assert_eq!(
        alice.read_board("Rating").await,
        ["1. Alice · 1720? · 2–0–0"]
    );
    let history = alice.type_("history", &[]).await;
    assert!(history.says(&old.id) && !history.says("Bartek"));
    let replay = alice.choose(&history, "history:pick", &[&old.id]).await;
    assert!(replay.has_picture() && !replay.says("Bartek"));
    alice
        .type_("profile", &[])
        .await
        .assert_says("100% of 2 games");

    // Neither voiding an old game nor playing again brings the old self back.
    let darek = world.administrator();
    darek.void_game(&[("game", &old.id)]).await;
    bartek
        .type_("profile", &[])
        .await
        .assert_says("has not finished");
    let (_, result) = world.beat(&bartek, &world.spectator(), &[]).await;
    result.assert_says("Bartek: first rating");
    assert_eq!(alice.read_board("Rating").await.len(), 3);
}

#[tokio::test]
async fn nothing_of_a_forgotten_person_is_left_in_the_databases_files() {
    let world = World::new().await;
    let ([alice, _], darek) = (world.players(), world.administrator());
    let zaneta = world.add_person(NAME);
    zaneta.type_("preferences", &[("time_zone", &ZONE)]).await;
    let (voided, _) = world.beat(&zaneta, &alice, &[]).await;
    let options = [("game", &voided.id as _), ("reason", &NAME as _)];
    darek.void_game(&options).await;
    let (asked_about, _) = world.beat(&zaneta, &alice, &[]).await;
    let options = [("game", &asked_about.id as _), ("reason", &NAME as _)];
    darek.type_("ladder void", &options).await;
    let far = world.add_channel(world.add_guild("Far"), ChannelKind::Text, "far");
    let open = world.duel_between(&alice.at(far), &zaneta, &[]).await;
    zaneta.type_("duel start", &[]).await;
    darek.type_("duel start", &[("opponent", &zaneta)]).await;

    let [text, column, key] = forms(zaneta.id);
    let stored = [column, key, NAME.into(), ZONE.into()];
    assert!(stored.iter().all(|bytes| is_on_disk(&world, bytes)));
    let answer = zaneta.in_direct_messages().be_forgotten().await;
    answer.assert_says("start as someone new");
    open.result().await;
    zaneta.type_("leaderboard", &[]).await;
    world.settle().await;

    for bytes in stored.into_iter().chain([text]) {
        assert!(!is_on_disk(&world, &bytes), "{bytes:?}");
    }
    assert!(is_on_disk(&world, b"Alice"));
}

#[tokio::test]
async fn a_log_that_another_reader_holds_is_reported_and_wiped_at_the_next_try() {
    let world = World::new().await;
    let zaneta = world.add_person(NAME);
    zaneta.type_("duel start", &[]).await;
    let mut db = world.connect_to_database().await;
    let reading = sqlx::raw_sql("BEGIN; SELECT * FROM players");
    reading.execute(&mut db).await.unwrap();

    zaneta
        .be_forgotten()
        .await
        .assert_says("may still hold traces");
    db.close().await.unwrap();
    zaneta
        .be_forgotten()
        .await
        .assert_says("start as someone new");
    assert!(!is_on_disk(&world, NAME.as_bytes()));
}

#[tokio::test]
async fn games_in_direct_messages_are_ones_own_and_their_channel_is_forgotten_too() {
    let world = World::new().await;
    let [alice, bartek] = world.players().map(|it| it.in_direct_messages());
    alice.type_("duel computer", &[]).await;
    let question = alice.type_("duel resign", &[]).await;
    alice.tap(&question, "resign:").await;
    alice
        .type_("history", &[])
        .await
        .assert_says("Computer wins");
    for id in ["history:all:0".to_owned(), format!("history:{alice}:0")] {
        bartek.tap_id(&id).await.assert_says("There are none.");
    }
    alice.type_("duel computer", &[]).await;
    world.settle().await;

    let [_, channel, _] = forms(alice.channel);
    assert!(is_on_disk(&world, &channel));
    alice
        .be_forgotten()
        .await
        .assert_says("start as someone new");
    world.settle().await;
    for bytes in [alice.id, alice.channel].into_iter().flat_map(forms) {
        assert!(!is_on_disk(&world, &bytes), "{bytes:?}");
    }
}

#[tokio::test]
async fn one_server_never_sees_anothers_games_or_ladder() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let (duel, _) = world.beat(&alice, &bartek, &[]).await;
    let far = world.add_channel(world.add_guild("Far"), ChannelKind::Text, "far");
    let (away, darek) = (alice.at(far), world.administrator().at(far));

    away.type_("leaderboard", &[])
        .await
        .assert_says("No rated game");
    away.type_("profile", &[])
        .await
        .assert_says("has not finished");
    away.type_("history", &[])
        .await
        .assert_says("There are none.");
    assert!(darek.complete("ladder void", "game", "").await.is_empty());
    let unknown = darek.type_("ladder void", &[("game", &"1")]).await.text();
    let voiding = darek.type_("ladder void", &[("game", &duel.id)]).await;
    assert_eq!(voiding.text(), unknown);
    for asker in [away.clone(), world.spectator().in_direct_messages()] {
        for id in [
            format!("record:{}", duel.id),
            format!("replay:{}:0", duel.id),
        ] {
            assert_eq!(asker.tap_id(&id).await.text(), unknown);
        }
    }

    let (_, result) = world.beat(&bartek.at(far), &away, &[]).await;
    result.assert_says("Bartek: first rating **1662?**");
    assert_eq!(
        alice.read_board("Rating").await[0],
        "1. Alice · 1662? · 1–0–0"
    );
}

#[tokio::test]
async fn being_forgotten_allows_no_further_invitations_to_the_same_person() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    for _ in 0..3 {
        alice.type_("duel start", &[("opponent", &bartek)]).await;
        alice.be_forgotten().await;
    }
    let fourth = alice.type_("duel start", &[("opponent", &bartek)]).await;
    fourth.assert_private("3 unaccepted invitations to one person");
}

#[tokio::test]
async fn only_threads_that_the_bot_opened_are_renamed() {
    let world = World::new().await;
    let ([alice, bartek], celia) = (world.players(), world.spectator());
    let theirs = world.add_thread(world.channel, "Friday games");
    world.beat(&alice.at(theirs), &bartek, &[]).await;
    world.duel_between(&alice, &celia, &[]).await;
    // The channel is busy, so this game gets a thread. It is then moved out of it.
    let ours = world.duel_between(&alice, &bartek, &[]).await;
    assert!(world.channel_name(ours.channel).contains("Bartek"));
    let elsewhere = bartek.at(world.add_text_channel("elsewhere"));
    elsewhere.tap_id(&format!("bring:{}", ours.id)).await;
    world.settle().await;

    bartek.be_forgotten().await;
    world.settle().await;
    assert_eq!(world.channel_name(ours.channel), "Duel");
    assert_eq!(world.channel_name(theirs), "Friday games");
}

#[tokio::test]
async fn nothing_links_to_a_locked_thread_while_it_bears_a_forgotten_players_name() {
    let world = World::new().await;
    let first = world.duel_in_thread().await;
    let thread = first.channel;
    let [alice, bartek] = world.players();
    first.resign(&alice).await;
    let celia = world.spectator();
    let second = world.duel_between(&bartek.at(thread), &celia, &[]).await;
    world.settle().await;
    world.set_locked(thread, true);
    world.until_parked().await;
    alice.be_forgotten().await;
    world.wait_hours(1).await;

    let link = format!("<#{thread}>");
    let list = bartek.type_("games", &[]).await;
    let panel = bartek.choose(&list, "games:pick", &[&second.id]).await;
    let notice = world.posts(bartek.in_direct_messages().channel).remove(0);
    for message in [list, panel, notice] {
        assert!(!message.assert_says("name is hidden").says(&link));
    }
    world.set_locked(thread, false);
    world.until_none_is_parked().await;
    world.settle().await;
    bartek.type_("games", &[]).await.assert_says(&link);
}
