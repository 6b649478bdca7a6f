//! Live games: a bank of time for each player, and one board that changes in place.

mod two_boards;

use std::time::Duration;

use duelbot::rules::Game;
use sqlx::Executor;

use crate::support::{Duel, Person, Seen, World};

const TEN_PLUS_TEN: &str = "Live: 10 minutes + 10 seconds a move";

async fn live_duel(world: &World) -> Duel<'_> {
    let [alice, bartek] = world.players();
    let options = [("pace", &TEN_PLUS_TEN as _)];
    let duel = world.duel_between(&alice, &bartek, &options).await;
    world.settle().await;
    duel
}

/// Moves the clock on, with the bot idle before and after.
async fn wait_seconds(world: &World, seconds: i64) {
    world.settle().await;
    world.advance_clock(Duration::from_secs(seconds.try_into().unwrap()));
    world.settle().await;
}

/// The seconds that the board shows on a player's clock.
fn clock(board: &Seen, player: &Person) -> i64 {
    let label = format!("** {}", player.name());
    let mut lines = board.content.lines();
    let line = lines.rfind(|line| line.contains(&label)).expect("a clock");
    let (minutes, seconds) = line.split("**").nth(1).unwrap().split_once(':').unwrap();
    minutes.parse::<i64>().unwrap() * 60 + seconds.parse::<i64>().unwrap()
}

/// The moment to which the board counts down.
fn shown_deadline(board: &Seen) -> i64 {
    let (_, time) = board.content.split_once("<t:").expect("a running clock");
    time.split(':').next().unwrap().parse().unwrap()
}

/// Waits until the bot has recorded a tap that came at that time or later.
async fn until_tap_is_recorded(world: &World, side: &str, since: i64) {
    world
        .until_none(&format!(
            "SELECT count(*) FROM games
             WHERE coalesce(timer ->> '$.live.{side}.last_tap', 0) < {since} AND ?1"
        ))
        .await;
}

#[tokio::test]
async fn a_whole_game_is_one_message_that_pings_nobody_and_costs_a_request_a_move() {
    let world = World::new().await;
    let mut duel = live_duel(&world).await;
    let first = duel.board().await;
    world.messages(world.channel)[0].assert_says(
        "live, with 10 minutes each plus 10 seconds a move. Running out of time loses.",
    );
    assert_eq!(
        duel.players.each_ref().map(|it| clock(&first, it)),
        [600, 600]
    );
    assert!(first.pings.is_empty());
    let above_the_buttons = first.embeds.last().unwrap().description.as_ref().unwrap();
    assert_eq!(above_the_buttons.matches("**10:00**").count(), 2);
    let (posts, requests) = (world.posts(world.channel), world.requests("* /channels/**"));

    let before_the_moves = world.newest_message();
    let is_over = |game: &Game| game.table().outcome().is_some();
    duel.play_until(is_over).await;
    assert_eq!(duel.result().await.id, first.id);
    world.settle().await;
    duel.assert_stored().await;
    assert_eq!(world.posts(world.channel), posts);
    // Two wonders are handed out without a move.
    let moves = duel.game.steps().len() - 2;
    assert_eq!(
        world.requests("* /channels/**").len() - requests.len(),
        moves
    );
    let has_no_panel = |player: &Person| {
        let private = world.private_messages(player.id);
        private.iter().all(|it| it.id <= before_the_moves)
    };
    world
        .until("the panels to go", || duel.players.iter().all(has_no_panel))
        .await;
}

#[tokio::test]
async fn a_move_costs_its_players_time_and_earns_the_increment() {
    let world = World::new().await;
    let began = world.now();
    let mut duel = live_duel(&world).await;
    let (mover, waiter) = (duel.mover(), duel.waiter());
    wait_seconds(&world, 60).await;
    duel.play(duel.any_move()).await;

    let board = duel.board().await;
    let at_least = 610 - (world.now() - began);
    assert!(
        (at_least..=551).contains(&clock(&board, &mover)),
        "{board:?}"
    );
    assert_eq!(clock(&board, &waiter), 600);
    board.assert_says(&format!(
        "**10:00** {} to move · runs out <t:",
        waiter.name()
    ));
}

#[tokio::test]
async fn running_out_loses_with_nothing_to_claim_and_a_rematch_keeps_the_pace() {
    let world = World::new().await;
    let mut duel = live_duel(&world).await;
    duel.make_first_picks().await;
    let (late, winner) = (duel.mover(), duel.waiter());
    let deadline = shown_deadline(&duel.board().await);
    wait_seconds(&world, deadline - world.now() - 60).await;
    assert!(duel.board().await.offers("hand:"));

    let watching_since = world.now();
    winner.tap(&duel.board().await, "look:").await;
    until_tap_is_recorded(&world, "waiting", watching_since).await;
    wait_seconds(&world, 90).await;
    let result = duel.result().await;
    result.assert_says(&format!(
        "{} wins, as {} ran out of time",
        winner.name(),
        late.name()
    ));
    assert!(result.pings_only(&late));
    assert!(
        world
            .posts(duel.channel)
            .iter()
            .all(|it| !it.offers("late:"))
    );

    winner.tap(&result, "rematch:").await;
    let is_offer = |it: &Seen| it.id > result.id && it.offers("accept:");
    let offer = world.message("the rematch", is_offer).await;
    offer.assert_says("10 minutes each plus 10 seconds");
}

#[tokio::test]
async fn a_move_after_the_deadline_is_refused_even_before_the_game_has_been_ended() {
    let world = World::new().await;
    let duel = live_duel(&world).await;
    let button = duel.button(duel.any_move());
    let board = duel.board().await.with_button(&button);
    world
        .execute("UPDATE games SET due_at = due_at + 86400")
        .await;
    wait_seconds(&world, 700).await;
    duel.mover()
        .tap(&board, &button)
        .await
        .assert_private("Too late");
    duel.assert_stored().await;
    duel.result().await.assert_says("ran out of time");
}

#[tokio::test]
async fn only_a_player_who_has_not_tapped_for_two_minutes_is_pinged() {
    let world = World::new().await;
    let mut duel = live_duel(&world).await;
    let opened_at = world.now();
    duel.open(duel.any_move()).await;
    until_tap_is_recorded(&world, "on_turn", opened_at).await;
    let first = duel.board().await;
    wait_seconds(&world, 121).await;
    duel.play(duel.any_move()).await;
    let second = duel.board().await;
    assert!(second.id > first.id && second.pings_only(&duel.mover()));

    // The second seat picks twice. Its opponent only looks, and that counts as a tap.
    duel.play(duel.any_move()).await;
    wait_seconds(&world, 121).await;
    let looked_at = world.now();
    duel.waiter().tap(&duel.board().await, "look:").await;
    until_tap_is_recorded(&world, "waiting", looked_at).await;
    let before = duel.board().await;
    duel.play(duel.any_move()).await;
    duel.play(duel.any_move()).await;
    assert_eq!(duel.board().await.id, before.id);
}

#[tokio::test]
async fn a_player_who_left_unpinged_is_called_once_and_nothing_piles_up_in_a_thread() {
    let world = World::new().await;
    world.set_threads("Always").await;
    let mut duel = live_duel(&world).await;
    assert!(duel.board().await.pings_only(&duel.mover()));
    // After these the first seat is on turn again, and has been watching.
    for _ in 0..4 {
        duel.play(duel.any_move()).await;
    }
    let silent = duel.board().await;
    wait_seconds(&world, 121).await;
    let call = duel.board().await;
    assert!(call.id > silent.id && call.pings_only(&duel.mover()));

    wait_seconds(&world, 300).await;
    assert_eq!(world.messages(duel.channel), [call]);
}

#[tokio::test]
async fn a_restart_gives_its_time_back_and_the_same_board_goes_on() {
    let world = World::new().await;
    let mut duel = live_duel(&world).await;
    duel.make_first_picks().await;
    let before = duel.board().await;
    world.until_heartbeat().await;
    world.stop_bot().await;
    world.advance_clock(Duration::from_secs(40));
    world
        .execute("UPDATE heartbeat SET beat_at = beat_at - 40")
        .await;
    world.start_bot().await;

    let is_corrected = |it: &Seen| shown_deadline(it) >= shown_deadline(&before) + 40;
    let look = || world.reread(&before).filter(is_corrected);
    let after = world.eventually("the new deadline", look).await;
    assert_eq!(
        clock(&after, &duel.waiter()),
        clock(&before, &duel.waiter())
    );
    duel.play(duel.any_move()).await;
    duel.assert_stored().await;
    assert_eq!(duel.board().await.id, before.id);
}

#[tokio::test]
async fn a_killed_bot_goes_on_with_the_same_banks() {
    let world = World::with_process().await;
    let mut duel = live_duel(&world).await;
    duel.play(duel.any_move()).await;
    let (before, waiter) = (duel.board().await, duel.waiter());
    world.kill_bot().await;
    world.start_bot().await;
    duel.play(duel.any_move()).await;
    assert_eq!(clock(&duel.board().await, &waiter), clock(&before, &waiter));
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_move_counts_from_its_arrival_though_the_database_keeps_it_waiting() {
    let world = World::new().await;
    let mut duel = live_duel(&world).await;
    let (mv, mover) = (duel.any_move(), duel.mover());
    let board = duel.board().await.with_button(&duel.button(mv));
    let mut other_program = world.connect_to_database().await;
    other_program.execute("BEGIN IMMEDIATE").await.unwrap();
    let tap = mover.send_tap(&board, &duel.button(mv)).unwrap();
    tap.acknowledged().await;
    world.advance_clock(Duration::from_mins(11));
    other_program.execute("ROLLBACK").await.unwrap();

    if tap.answer().await.says("Sorry") {
        // On a busy machine the bot may give up waiting. That time is given back too.
        mover.tap(&board, &duel.button(mv)).await;
    }
    duel.mirror(mv);
    duel.assert_stored().await;
    assert!(clock(&duel.board().await, &mover) > 500);
}

#[tokio::test]
async fn a_pause_stops_both_clocks() {
    let world = World::new().await;
    let duel = live_duel(&world).await;
    duel.mover()
        .type_("duel pause", &[("length", &"1 day")])
        .await;
    let offer = world.message("the offer", |it| it.offers("pause:")).await;
    duel.waiter().tap(&offer, "Agree").await;
    world.wait_hours(5).await;
    let board = duel.board().await;
    assert!(board.says("The clock is paused") && !board.content.contains("runs out"));
}

#[tokio::test]
async fn setup_and_leagues_take_a_live_pace() {
    let world = World::new().await;
    let report = world
        .administrator()
        .type_("setup", &[("pace", &TEN_PLUS_TEN)])
        .await;
    report.assert_says("10 minutes each plus 10 seconds");
    let league = world.league("Knockout", 2, &[]).await;
    league.start().await;
    let game = league.game(1).await;
    let board = game.says(&world, "Round deadline").await;
    assert_eq!(clock(&board, &game.players[0]), 600);

    wait_seconds(&world, 660).await;
    game.says(&world, "ran out of time").await;
    assert!(league.announces("🥇").await.pings_only(&game.players[1]));
}
