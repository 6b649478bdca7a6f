//! A seeker, or a player of a game from the queue, loses the place of their board.

use duelbot::rules::Game;

use super::seekers::{CASUAL, WAITING, post_for, strangers, three_seekers};
use crate::support::World;

const REMOVED: &str = "you have left the queue";

#[tokio::test]
async fn a_seeker_whose_channel_is_deleted_leaves_the_queue_and_is_told_directly() {
    let world = World::new().await;
    let ([alice, bartek], _) = strangers(&world);
    bartek.find(&[]).await.assert_private(WAITING);
    world.delete_channel(bartek.channel);
    post_for(&world, &bartek.in_direct_messages(), REMOVED).await;
    alice.find(&[]).await.assert_says("Nobody else");
}

#[tokio::test]
async fn a_seeker_whose_server_has_removed_the_bot_is_not_paired_and_is_told_directly() {
    let world = World::new().await;
    let ([alice, bartek], second) = strangers(&world);
    bartek.find(&[]).await.assert_private(WAITING);
    world.join(world.guild, bartek.id);
    world.leave(second, world.bot_id());
    world
        .until_none("SELECT count(*) = 0 AND ?1 FROM removals")
        .await;
    alice.find(&[]).await.assert_says("Nobody else");
    post_for(&world, &bartek.in_direct_messages(), REMOVED).await;
}

#[tokio::test]
async fn no_game_starts_in_a_channel_that_was_closed_to_games_while_its_seeker_waited() {
    let world = World::new().await;
    let ([alice, bartek], _) = strangers(&world);
    alice.find(&[]).await.assert_private(WAITING);
    let only = world.add_text_channel("only-here");
    let admin = world.administrator();
    admin.type_("setup", &[("allow_channel", &only)]).await;
    bartek.find(&[]).await.assert_says("Nobody else");
    post_for(&world, &alice, REMOVED).await;
}

#[tokio::test]
async fn a_game_is_played_to_its_end_after_one_board_loses_its_server() {
    let world = World::new().await;
    let ([alice, bartek], second) = strangers(&world);
    let mut duel = world.duel_from_queue([&alice, &bartek], &[]).await;
    world.join(world.guild, bartek.id);
    world.leave(second, world.bot_id());
    world.until_parked().await;

    let bartek = bartek.in_direct_messages();
    bartek.tap_id(&format!("bring:{}", duel.id)).await;
    let his_seat = duel.players.iter_mut().find(|it| it.id == bartek.id);
    *his_seat.unwrap() = bartek.clone();
    let is_over = |game: &Game| game.table().outcome().is_some();
    duel.skip_until(is_over).await;
    duel.assert_stored().await;
    let result = world.own_board(&duel, &bartek).await;
    result.assert_says("Rating on the ladder of all servers");
}

#[tokio::test]
async fn a_seeker_who_closes_their_direct_messages_while_waiting_can_be_claimed_against() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    alice.find(&[]).await.assert_private(WAITING);
    world.set_direct_messages_open(alice.id, false);
    let mut duel = world.duel_across_servers_after(bartek.find(&[])).await;
    if duel.mover().id == bartek.id {
        duel.play(duel.any_move()).await;
    }
    world.wait_hours(49).await;
    let board = world.own_board(&duel, &bartek).await;
    let question = bartek.tap(&board, "Claim the win").await;
    bartek.tap(&question, "Yes, claim").await;
    let result = world.own_board(&duel, &bartek).await;
    result.assert_says("Bartek wins");
}

#[tokio::test]
async fn a_seek_that_cannot_be_read_is_dropped_and_holds_up_no_other() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    alice.find(CASUAL).await;
    bartek.find(&[]).await;
    let damage = format!("UPDATE seeks SET venue = 'nonsense' WHERE player = {alice}");
    world.execute(&damage).await;
    world.wait_hours(73).await;
    post_for(&world, &bartek, "no opponent was found").await;
    alice.find(&[]).await.assert_private(WAITING);
}
