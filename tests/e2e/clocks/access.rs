//! Nobody runs out of time in a channel that they cannot use.

use std::time::Duration;

use super::{first_line, hours_left, overdue_board};
use crate::support::{Duel, Permission, Seen, World};

/// Lets the deadline pass, and returns the direct message that the player on turn gets instead.
async fn direct_message_at_the_deadline(world: &World, duel: &Duel<'_>) -> Seen {
    world.wait_hours(49).await;
    let direct = world.posts(world.direct_channel(duel.mover().id));
    let [message] = &direct[..] else {
        panic!("expected one direct message: {direct:?}");
    };
    assert!(
        world
            .posts(duel.channel)
            .iter()
            .all(|it| !it.offers("late:"))
    );
    message.assert_says("It is your move").clone()
}

#[tokio::test]
async fn a_member_who_is_timed_out_is_told_and_can_move_by_direct_message() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    world.time_out(world.guild, duel.mover().id, Duration::from_hours(7 * 24));

    let message = direct_message_at_the_deadline(&world, &duel).await;
    assert_eq!(hours_left(&world, &duel.board().await), 48);
    let mut panel = duel.mover().tap(&message, "Play from here").await;
    if !duel.is_offered(&panel, duel.any_move()) {
        panel = duel
            .mover()
            .tap(&panel, &duel.opener(duel.any_move()))
            .await;
    }
    duel.commit(&panel, duel.any_move()).await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_timeout_that_is_over_is_no_excuse() {
    let world = World::new().await;
    let duel = world.duel().await;
    world.time_out(world.guild, duel.mover().id, Duration::from_hours(1));
    overdue_board(&world, &duel).await;
}

#[tokio::test]
async fn a_member_who_cannot_see_a_threads_channel_gets_the_turn_again_once() {
    let world = World::new().await;
    let duel = world.duel_in_thread().await;
    world.deny(world.channel, duel.mover().id, Permission::ViewChannel);

    direct_message_at_the_deadline(&world, &duel).await;
    overdue_board(&world, &duel).await;
}

#[tokio::test]
async fn a_thread_that_was_locked_and_archived_while_the_bot_was_down_costs_nobody_the_game() {
    let world = World::new().await;
    let duel = world.duel_in_thread().await;
    world.settle().await;
    world.stop_bot().await;
    world.set_locked(duel.channel, true);
    world.set_archived(duel.channel, true);
    world.start_bot().await;

    direct_message_at_the_deadline(&world, &duel).await;
}

#[tokio::test]
async fn the_clock_of_a_member_who_cannot_be_told_stands_until_they_are_back() {
    let world = World::new().await;
    let duel = world.duel().await;
    let hidden = duel.mover().id;
    world.deny(world.channel, hidden, Permission::ViewChannel);
    world.update_user(hidden, |user| user.accepts_direct_messages = false);

    world.wait_hours(49).await;
    let board = duel.board().await;
    assert!(
        board.pings_only(&duel.waiter()) && first_line(&board).contains("the clock is stopped")
    );
    world.wait_hours(5 * 24).await;
    assert_eq!(duel.board().await, board);

    world.restore(world.channel, hidden, Permission::ViewChannel);
    world.wait_hours(1).await;
    let board = duel.board().await;
    assert!(board.pings_only(&duel.mover()) && !board.offers("late:"));
    assert_eq!(hours_left(&world, &board), 48);
}

#[tokio::test]
async fn leaving_the_server_is_no_way_out_of_a_timeout() {
    let world = World::new().await;
    let duel = world.duel().await;
    world.leave(world.guild, duel.mover().id);
    overdue_board(&world, &duel).await;
}

#[tokio::test]
async fn the_clock_stands_from_a_refused_reminder_until_a_ping_gets_through() {
    let world = World::new().await;
    let duel = world.duel().await;
    world.settle().await;
    world.refuse("POST /channels/*/messages", 403, 50013);
    world.wait_hours(25).await;
    world.wait_hours(100).await;

    world.clear_faults();
    duel.waiter().type_("games", &[]).await;
    let board = duel.board().await;
    assert!(board.pings_only(&duel.mover()));
    assert_eq!(hours_left(&world, &board), 23);
}
