//! The time during which the bot fails a player who is trying to move is given back.

use std::time::Duration;

use super::{first_line, hours_left};
use crate::support::{Duel, Fault, World};

/// With an hour left, the player is failed once, and again after 50 minutes.
async fn assert_time_is_given_back(world: &World, duel: &Duel<'_>, failed_tap: impl AsyncFn()) {
    world.wait_hours(47).await;
    failed_tap().await;
    world
        .until_none("SELECT count(*) FROM games WHERE timer ->> 'first_failure' IS NULL AND ?1")
        .await;
    world.advance_clock(Duration::from_mins(50));
    failed_tap().await;
    world
        .until_none("SELECT count(*) FROM games WHERE timer ->> '$.countdown.ends' < ?1 + 1800")
        .await;

    world.advance_clock(Duration::from_mins(15));
    world.settle().await;
    let board = duel.board().await;
    assert!(board.pings_only(&duel.mover()) && !board.offers("late:"));
    assert!(first_line(&board).contains("you can still move"));
    assert_eq!(hours_left(world, &board), 1);
}

#[tokio::test]
async fn when_moves_cannot_be_stored_though_the_heartbeat_can() {
    let world = World::new().await;
    let duel = world.duel().await;
    let panel = duel.open(duel.any_move()).await;
    world
        .execute(
            "CREATE TRIGGER disk AFTER INSERT ON moves BEGIN SELECT RAISE(ROLLBACK, 'full'); END",
        )
        .await;
    assert_time_is_given_back(&world, &duel, async || {
        let answer = duel
            .mover()
            .tap(&panel, &duel.button(duel.any_move()))
            .await;
        answer.assert_private("Sorry");
    })
    .await;
}

#[tokio::test]
async fn when_discord_fails_to_show_the_answers() {
    let world = World::new().await;
    let duel = world.duel().await;
    let board = duel.board().await;
    world.fail("POST /interactions/**", Fault::FailBefore(503), usize::MAX);
    assert_time_is_given_back(&world, &duel, async || {
        duel.mover().send_tap(&board, "Hand").unwrap();
    })
    .await;
}

#[tokio::test]
async fn when_the_answers_to_the_command_for_the_hand_are_lost() {
    let world = World::new().await;
    let duel = world.duel().await;
    world.settle().await;
    world.fail("POST /interactions/**", Fault::FailBefore(503), usize::MAX);
    assert_time_is_given_back(&world, &duel, async || {
        duel.mover().send_command("duel hand", &[]).unwrap();
    })
    .await;
}
