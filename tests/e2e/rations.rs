//! One member cannot use up a server's threads, a channel's attention or the bot's time for drawing.

use std::time::Duration;

use crate::support::{Duel, UploadFilter, World};

#[tokio::test]
async fn a_member_gets_twenty_threads_a_day() {
    let world = World::new().await;
    world.set_threads("Always").await;
    world
        .administrator()
        .type_("setup", &[("game_limit", &100)])
        .await;
    // Without pictures the boards cost little.
    world.filter_uploads(world.guild, Some(UploadFilter::AllFiles));
    let [alice, bartek] = world.players();
    for opened in 1..=20 {
        alice.type_("duel computer", &[]).await;
        let threads = || world.threads(world.channel);
        world
            .until("the thread", || threads().len() == opened)
            .await;
        world.settle().await;
        let in_thread = alice.at(threads()[opened - 1]);
        let question = in_thread.type_("duel resign", &[]).await;
        in_thread.tap(&question, "resign:").await;
    }
    for command in ["duel computer", "duel start"] {
        alice
            .type_(command, &[])
            .await
            .assert_private("The limit is 20 new threads");
    }
    bartek
        .type_("duel start", &[])
        .await
        .assert_private("on its way");
    let old_thread = alice.at(world.threads(world.channel)[0]);
    old_thread
        .type_("duel start", &[])
        .await
        .assert_private("on its way");

    world.wait_hours(25).await;
    alice
        .type_("duel start", &[])
        .await
        .assert_private("on its way");
}

#[tokio::test]
async fn the_threads_that_a_game_or_a_board_was_moved_out_of_count_towards_the_twenty() {
    let world = World::new().await;
    world.set_threads("Always").await;
    world.filter_uploads(world.guild, Some(UploadFilter::AllFiles));
    let [alice, bartek] = world.players();
    let on_server = world.duel().await;
    let across_servers = world.duel_from_queue([&alice, &bartek], &[]).await;
    let bring = async |duel: &Duel<'_>| alice.tap_id(&format!("bring:{}", duel.id)).await;
    for _ in 0..9 {
        world.wait_hours(1).await;
        bring(&on_server).await.assert_private("thread");
        bring(&across_servers).await.assert_private("thread");
    }
    world.wait_hours(1).await;
    for duel in [&on_server, &across_servers] {
        let refusal = bring(duel).await;
        refusal.assert_private("The limit is 20 new threads");
    }
    // One of them holds Bartek's board.
    assert_eq!(world.threads(world.channel).len(), 21);
}

#[tokio::test]
async fn spectators_share_three_reposts_in_ten_minutes_and_players_have_no_limit() {
    let world = World::new().await;
    let duel = world.duel().await;
    for _ in 0..3 {
        world
            .spectator()
            .type_("duel board", &[])
            .await
            .assert_private("on its way");
    }
    let darek = world.administrator();
    darek
        .type_("duel board", &[])
        .await
        .assert_private("3 times in 10 minutes");
    for _ in 0..4 {
        duel.waiter()
            .type_("duel board", &[])
            .await
            .assert_private("on its way");
    }
    world.advance_clock(Duration::from_mins(10));
    darek
        .type_("duel board", &[])
        .await
        .assert_private("on its way");
}

#[tokio::test]
async fn past_ninety_pictures_a_minute_a_replay_goes_on_as_text() {
    let world = World::new().await;
    let duel = world.duel().await;
    duel.resign(&duel.mover()).await;
    let (result, celia) = (duel.result().await, world.spectator());
    let result = result.with_button(&format!("replay:{}:0", duel.id));
    let taps = Vec::from_iter((0..91).map(|_| celia.send_tap(&result, "replay:").unwrap()));
    let mut without_picture = Vec::new();
    for tap in taps {
        without_picture.extend(Some(tap.answer().await).filter(|it| !it.has_picture()));
    }
    let [step] = &without_picture[..] else {
        panic!("expected one step as text: {without_picture:?}");
    };
    assert!(step.assert_private("The limit is 90").offers("jump:"));
    assert!(duel.mover().tap(&result, "replay:").await.has_picture());
}

#[tokio::test]
async fn the_bots_thread_is_archived_a_day_after_its_last_game() {
    let world = World::new().await;
    let first = world.duel_in_thread().await;
    let thread = first.channel;
    first.resign(&first.mover()).await;
    world.wait_hours(20).await;

    let [alice, bartek] = world.players().map(|player| player.at(thread));
    let second = world.duel_between(&alice, &bartek, &[]).await;
    world.wait_hours(5).await;
    assert!(!world.is_archived(thread));
    second.resign(&second.mover()).await;
    world.wait_hours(23).await;
    assert!(!world.is_archived(thread));
    world.wait_hours(2).await;
    assert!(world.is_archived(thread));
}

#[tokio::test]
async fn a_thread_that_a_person_opened_is_not_archived() {
    let world = World::new().await;
    let thread = world.add_thread(world.channel, "ours");
    let [alice, bartek] = world.players().map(|player| player.at(thread));
    let duel = world.duel_between(&alice, &bartek, &[]).await;
    duel.resign(&duel.mover()).await;
    world.wait_hours(25).await;
    assert!(world.requests("PATCH /channels/*").is_empty());
}

#[tokio::test]
async fn an_archived_thread_is_reopened_for_an_edit_and_archived_again() {
    let world = World::new().await;
    let duel = world.duel_in_thread().await;
    duel.resign(&duel.mover()).await;
    duel.result().await;
    let invitation = world.invite(&duel.mover(), &[]).await;
    world.settle().await;
    world.set_archived(duel.channel, true);

    world.wait_hours(6 * 24).await;
    world
        .reread(&invitation)
        .unwrap()
        .assert_says("has expired");
    assert!(world.is_archived(duel.channel));
}
