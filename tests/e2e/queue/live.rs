//! Live games from the queue, from the pairing to the result.

use std::time::Duration;

use duelbot::rules::Game;

use super::seekers::{LIVE, QUESTION, WAITING, live_pairing, post_for, strangers, three_seekers};
use crate::support::{Duel, Person, World};

async fn live_duel<'w>(world: &'w World, players: [&Person; 2]) -> Duel<'w> {
    let [request, panel] = live_pairing(world, players).await;
    players[0].tap(&request, "queue:confirm").await;
    let confirming = players[1].tap(&panel, "queue:confirm");
    world.duel_across_servers_after(confirming).await
}

#[tokio::test]
async fn strangers_play_a_whole_live_game_through_two_kills_and_both_are_rated() {
    let world = World::with_process().await;
    let ([alice, bartek], _) = strangers(&world);
    let [request, panel] = live_pairing(&world, [&alice, &bartek]).await;
    bartek.tap(&panel, "I am here").await;
    world.settle().await;
    world.kill_bot().await;
    world.start_bot().await;
    let confirming = alice.tap(&request, "I am here");
    let mut duel = world.duel_across_servers_after(confirming).await;

    duel.make_first_picks().await;
    world.settle().await;
    world.kill_bot().await;
    world.start_bot().await;
    let is_over = |game: &Game| game.table().outcome().is_some();
    duel.skip_until(is_over).await;
    duel.assert_stored().await;
    for player in &duel.players {
        let result = world.own_board(&duel, player).await;
        result.assert_says("Rating on the ladder of all servers");
    }
    let ranks = alice.in_direct_messages().read_board("Rating").await;
    assert_eq!(ranks.len(), 2);
}

#[tokio::test]
async fn closing_ones_direct_messages_in_a_live_game_loses_it_on_time() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    let mut duel = live_duel(&world, [&alice, &bartek]).await;
    let (patient, closing) = (duel.mover(), duel.waiter());
    world.settle().await;
    world.set_direct_messages_open(closing.id, false);
    duel.play(duel.any_move()).await;
    world.wait_for(Duration::from_mins(12)).await;

    let result = world.own_board(&duel, &patient).await;
    result.assert_says(&format!("{} ran out of time", closing.name()));
}

#[tokio::test]
async fn losing_the_server_of_ones_board_in_a_live_game_holds_nobody_up() {
    let world = World::new().await;
    let ([alice, bartek], second) = strangers(&world);
    let mut duel = live_duel(&world, [&alice, &bartek]).await;
    if duel.mover().id != bartek.id {
        duel.play(duel.any_move()).await;
    }
    world.settle().await;
    world.leave(second, world.bot_id());
    world.until_parked().await;
    world.wait_for(Duration::from_mins(12)).await;

    let result = world.own_board(&duel, &duel.waiter()).await;
    result.assert_says("Bartek ran out of time");
}

#[tokio::test]
async fn a_seeker_who_cannot_be_asked_leaves_the_queue_at_once_and_is_not_blamed() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    for _ in 0..2 {
        world.set_direct_messages_open(alice.id, true);
        alice.find(LIVE).await.assert_private(WAITING);
        world.set_direct_messages_open(alice.id, false);
        let panel = bartek.find(LIVE).await;
        panel.assert_private(QUESTION);
        world.settle().await;
        bartek.find(&[]).await.assert_says("Nobody else");
        bartek.tap(&panel, "Leave the queue").await;
    }
    post_for(&world, &bartek, "You keep your place").await;
    world.set_direct_messages_open(alice.id, true);
    alice.find(LIVE).await.assert_private(WAITING);
}
