//! Blocks, time out of the queue, bans, being forgotten, and switching the queue off.

use super::seekers::{CASUAL, WAITING, find, game_from_queue, post_for, three_seekers};
use crate::support::{Duel, Person, World};

async fn give_up(duel: &Duel<'_>, player: &Person) {
    player.tap_id(&format!("resign:{}", duel.id)).await;
}

async fn forget(person: &Person) {
    person.tap_id("forget").await.assert_says("someone new");
}

/// Alice and Bartek play from the queue, and then she blocks him.
async fn game_and_block(world: &World) -> Duel<'_> {
    let [alice, bartek, _] = three_seekers(world);
    let duel = game_from_queue(world, [&alice, &bartek]).await;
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
    find(&alice, &[]).await.assert_private(WAITING);
    find(&bartek, &[]).await.assert_says("Nobody else");
    find(&alice, &[]).await.assert_says("Nobody else");

    forget(&bartek).await;
    find(&bartek, &[]).await.assert_says("Nobody else");
    world.wait_hours(2).await;
    assert_eq!(world.records().await.len(), 1);
    let panel = find(&celia, CASUAL).await;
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
    game_from_queue(&world, [&alice, &bartek]).await;
}

#[tokio::test]
async fn a_second_abandoned_game_costs_an_hour_and_a_third_a_day() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    let mut duel = game_from_queue(&world, [&alice, &bartek]).await;
    if duel.mover().id != bartek.id {
        duel.play(duel.any_move()).await;
    }
    world.wait_hours(49).await;
    let question = alice.tap_id(&format!("late:{}:claim", duel.id)).await;
    alice.tap(&question, "Yes, claim").await;

    give_up(&game_from_queue(&world, [&alice, &bartek]).await, &bartek).await;
    find(&bartek, &[]).await.assert_private("closed to you");
    world.wait_hours(1).await;
    give_up(&game_from_queue(&world, [&alice, &bartek]).await, &bartek).await;
    world.wait_hours(23).await;
    find(&bartek, &[]).await.assert_private("closed to you");
    world.wait_hours(1).await;

    let mut duel = game_from_queue(&world, [&alice, &bartek]).await;
    duel.finish_draft().await;
    give_up(&duel, &bartek).await;
    find(&bartek, &[]).await.assert_private(WAITING);
}

#[tokio::test]
async fn being_forgotten_or_banned_ends_a_seek_and_forgetting_leaves_no_trace_of_it() {
    let world = World::new().await;
    let [alice, bartek, celia] = three_seekers(&world);
    game_and_block(&world).await;
    find(&alice, &[]).await.assert_private(WAITING);
    find(&bartek, &[]).await.assert_private(WAITING);
    world.settle().await;

    forget(&alice).await;
    let stored = std::fs::read(world.database()).unwrap();
    for id in [alice.id, alice.channel] {
        assert!(!stored.windows(8).any(|bytes| bytes == id.0.to_be_bytes()));
    }
    let blocks = "SELECT count(*) FROM blocks WHERE ?1";
    world.until_none(blocks).await;
    let id = bartek.id.to_string();
    let ban = world.duelbot(&["admin", "ban", "user", &id]).await;
    assert!(ban.status.success(), "{ban:?}");
    find(&celia, &[]).await.assert_says("Nobody else");
}

#[tokio::test]
async fn an_administrator_keeps_the_queue_off_their_server() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let duel = game_from_queue(&world, [&alice, &bartek]).await;
    give_up(&duel, &bartek).await;
    find(&alice, &[]).await.assert_private(WAITING);

    let admin = world.administrator();
    let report = admin.type_("setup", &[("queue", &false)]).await;
    report.assert_says("Queue of all servers: **off**");
    post_for(&world, &alice, "you have left the queue").await;
    let refusal = "This server has switched the queue off";
    find(&bartek, &[]).await.assert_private(refusal);
    let rematch = bartek.tap_id(&format!("rematch:{}", duel.id)).await;
    rematch.assert_private("rematch of this game is not possible");
    let elsewhere = find(&bartek.in_direct_messages(), &[]).await;
    elsewhere.assert_says("Nobody else");
}

#[tokio::test]
async fn the_host_switches_the_queue_off_and_those_waiting_are_told() {
    let world = World::with_process().await;
    let [alice, bartek, _] = three_seekers(&world);
    find(&alice, &[]).await.assert_private(WAITING);
    world.stop_bot().await;
    std::fs::write(world.folder().join(".env"), "DUELBOT_QUEUE=off").unwrap();
    world.start_bot().await;
    post_for(&world, &alice, "you have left the queue").await;
    let refusal = find(&bartek, &[]).await;
    refusal.assert_private("host has switched the queue off");
}
