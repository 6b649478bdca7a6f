//! Blocks, time out of the queue, bans, being forgotten, and switching the queue off.

use super::seekers::{CASUAL, WAITING, live_pairing, post_for, seat_of, three_seekers};
use crate::support::{Duel, Person, World, late_in_agoras_draft};

async fn give_up(duel: &Duel<'_>, player: &Person) {
    player.tap_id(&format!("resign:{}", duel.id)).await;
}

/// Alice and Bartek play from the queue, and then she blocks him.
async fn game_and_block(world: &World) -> Duel<'_> {
    let [alice, bartek, _] = three_seekers(world);
    let duel = world.duel_from_queue([&alice, &bartek], &[]).await;
    give_up(&duel, &bartek).await;
    let result = world.own_board(&duel, &alice).await;
    let question = alice.tap(&result, "Block opponent").await;
    question.assert_private("Block **Bartek** for good?");
    let blocked = alice.tap(&question, "Yes, block").await;
    blocked.assert_private("You have blocked");
    duel
}

#[tokio::test]
async fn a_block_keeps_two_apart_in_the_queue_even_after_the_blocked_one_is_forgotten() {
    let world = World::new().await;
    let [alice, bartek, celia] = three_seekers(&world);
    game_and_block(&world).await;
    alice.find(&[]).await.assert_private(WAITING);
    bartek.find(&[]).await.assert_says("Nobody else");
    alice.find(&[]).await.assert_says("Nobody else");

    bartek.be_forgotten().await;
    bartek.find(&[]).await.assert_says("Nobody else");
    world.wait_hours(2).await;
    assert_eq!(world.records().await.len(), 1);
    let panel = celia.find(CASUAL).await;
    panel.assert_says("**Alice**").assert_says("**Bartek**");
}

#[tokio::test]
async fn a_block_stops_codes_and_rematches_without_showing_itself() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    let duel = game_and_block(&world).await;
    let wrong = bartek.join_with("AAAA-AAAA").await;
    let refused = bartek.join_with(&alice.make_code(&[]).await).await;
    assert_eq!(refused.text(), wrong.text());

    let result = world.own_board(&duel, &bartek).await;
    let her_posts = world.posts(alice.channel).len();
    let offered = bartek.tap(&result, "Rematch").await;
    offered.assert_private("You have offered a rematch");
    world.settle().await;
    assert_eq!(world.posts(alice.channel).len(), her_posts);
    assert!(!alice.type_("games", &[]).await.says("Bartek"));
    let reminder = alice.tap_id(&format!("rematch:{}", duel.id)).await;
    reminder.assert_private("You have blocked that player");
    assert_eq!(world.records().await.len(), 1);
    let question = bartek.tap(&result, "Block opponent").await;
    question.assert_private("Block **Alice** for good?");

    alice.tap_id(&format!("block:{}:lift", duel.id)).await;
    world.duel_from_queue([&alice, &bartek], &[]).await;
}

#[tokio::test]
async fn a_second_abandoned_game_costs_an_hour_and_a_third_a_day() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    let mut duel = world.duel_from_queue([&alice, &bartek], &[]).await;
    if duel.mover().id != bartek.id {
        duel.play(duel.any_move()).await;
    }
    world.wait_hours(49).await;
    let question = alice.tap_id(&format!("late:{}:claim", duel.id)).await;
    alice.tap(&question, "Yes, claim").await;

    give_up(
        &world.duel_from_queue([&alice, &bartek], &[]).await,
        &bartek,
    )
    .await;
    bartek.find(&[]).await.assert_private("closed to you");
    world.wait_hours(1).await;
    give_up(
        &world.duel_from_queue([&alice, &bartek], &[]).await,
        &bartek,
    )
    .await;
    world.wait_hours(23).await;
    bartek.find(&[]).await.assert_private("closed to you");
    world.wait_hours(1).await;

    let mut duel = world.duel_from_queue([&alice, &bartek], &[]).await;
    duel.finish_draft().await;
    give_up(&duel, &bartek).await;
    bartek.find(&[]).await.assert_private(WAITING);
}

#[tokio::test]
async fn resigning_late_in_agoras_longer_draft_abandons_the_game_too() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    for _ in 0..2 {
        let mut duel = world.duel_from_queue([&alice, &bartek], CASUAL).await;
        world.plant(&mut duel, &late_in_agoras_draft()).await;
        give_up(&duel, &bartek).await;
    }
    bartek.find(&[]).await.assert_private("closed to you");
}

#[tokio::test]
async fn being_forgotten_or_banned_ends_a_seek_and_forgetting_leaves_no_trace_of_it() {
    let world = World::new().await;
    let [alice, bartek, celia] = three_seekers(&world);
    game_and_block(&world).await;
    alice.find(&[]).await.assert_private(WAITING);
    bartek.find(&[]).await.assert_private(WAITING);
    world.settle().await;

    alice.be_forgotten().await;
    let stored = std::fs::read(world.database()).unwrap();
    for id in [alice.id, alice.channel] {
        assert!(!stored.windows(8).any(|bytes| bytes == id.0.to_be_bytes()));
    }
    let blocks = "SELECT count(*) FROM blocks WHERE ?1";
    world.until_none(blocks).await;
    let id = bartek.id.to_string();
    let ban = world.duelbot(&["admin", "ban", "user", &id]).await;
    assert!(ban.status.success(), "{ban:?}");
    celia.find(&[]).await.assert_says("Nobody else");
}

#[tokio::test]
async fn an_administrator_keeps_the_queue_off_their_server() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let duel = world.duel_from_queue([&alice, &bartek], &[]).await;
    give_up(&duel, &bartek).await;
    alice.find(&[]).await.assert_private(WAITING);

    let admin = world.administrator();
    let report = admin.type_("setup", &[("queue", &false)]).await;
    report.assert_says("Queue of all servers: **off**");
    post_for(&world, &alice, "you have left the queue").await;
    let refusal = "This server has switched the queue off";
    bartek.find(&[]).await.assert_private(refusal);
    let rematch = bartek.tap_id(&format!("rematch:{}", duel.id)).await;
    rematch.assert_private("rematch of this game is not possible");

    let [alice, bartek, _] = three_seekers(&world);
    let duel = world.duel_from_queue([&alice, &bartek], &[]).await;
    let bring = format!("bring:{}", duel.id);
    let refused = alice.at(world.channel).tap_id(&bring).await;
    refused.assert_private(refusal);
}

#[tokio::test]
async fn the_host_switches_the_queue_off_and_those_waiting_are_told() {
    let world = World::with_process().await;
    let [alice, bartek, _] = three_seekers(&world);
    alice.find(&[]).await;
    let mut duel = world.duel_across_servers_after(bartek.find(&[])).await;
    alice.find(CASUAL).await.assert_private(WAITING);
    world.stop_bot().await;
    std::fs::write(world.folder().join(".env"), "DUELBOT_QUEUE=off").unwrap();
    world.start_bot().await;
    post_for(&world, &alice, "you have left the queue").await;
    let refusal = bartek.find(&[]).await;
    refusal.assert_private("host has switched the queue off");

    duel.make_first_picks().await;
    give_up(&duel, &bartek).await;
    let rematch = bartek.tap_id(&format!("rematch:{}", duel.id)).await;
    rematch.assert_private("rematch of this game is not possible");
}

#[tokio::test]
async fn a_block_that_comes_after_the_list_or_the_pairing_still_holds() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    let duel = world.duel_from_queue([&alice, &bartek], &[]).await;
    let set_block = async |to| alice.tap_id(&format!("block:{}:{to}", duel.id)).await;

    let [request, panel] = live_pairing(&world, [&alice, &bartek]).await;
    alice.tap(&request, "I am here").await;
    set_block("yes").await;
    bartek.tap(&panel, "I am here").await.assert_says(WAITING);

    set_block("lift").await;
    let list = bartek.find(CASUAL).await;
    set_block("yes").await;
    let seat = seat_of(&alice, &list);
    let refused = bartek.choose(&list, "queue:take", &[&seat]).await;
    refused.assert_says("no longer free");
    assert_eq!(world.records().await.len(), 1);
}

#[tokio::test]
async fn being_forgotten_while_confirming_frees_the_opponent() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    let [_, panel] = live_pairing(&world, [&alice, &bartek]).await;
    alice.be_forgotten().await;
    post_for(&world, &bartek, "You keep your place").await;
    let late = bartek.tap(&panel, "I am here").await;
    late.assert_says(WAITING).assert_says("Nobody else");
    let notice = alice.type_("duel find", &[]).await;
    assert!(notice.offers("Agree"));
}

#[tokio::test]
async fn joining_is_limited_to_twenty_times_an_hour() {
    let world = World::new().await;
    let [alice, _] = world.players();
    for _ in 0..20 {
        let panel = alice.find(&[]).await;
        alice.tap(&panel, "Leave the queue").await;
    }
    alice.find(&[]).await.assert_private("20 times");
    world.wait_hours(1).await;
    alice.find(&[]).await.assert_private(WAITING);
}
