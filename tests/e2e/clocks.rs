//! Deadlines, what follows them, pauses and outages.

mod access;
mod failed_moves;
mod notices;

use std::time::Duration;

use crate::support::{Disconnection, Duel, Fault, Permission, Person, Seen, World};

const HOUR: i64 = 3600;

/// The last time that a message shows, in hours from now to the nearest one.
fn hours_left(world: &World, message: &Seen) -> i64 {
    let text = message.text();
    let (_, time) = text.rsplit_once("<t:").expect("it shows a time");
    let seconds: i64 = time.split(':').next().unwrap().parse().unwrap();
    (seconds - world.now() + HOUR / 2).div_euclid(HOUR)
}

/// What a lock screen shows of a ping.
fn first_line(message: &Seen) -> &str {
    message.content.lines().next().unwrap_or_default()
}

async fn overdue_board(world: &World, duel: &Duel<'_>) -> Seen {
    world.wait_hours(49).await;
    let board = duel.board().await;
    board.assert_says("your time has run out");
    board
}

async fn offer_pause(world: &World, asker: &Person, length: &str) -> Seen {
    asker.type_("duel pause", &[("length", &length)]).await;
    world.message("the offer", |it| it.offers("pause:")).await
}

#[tokio::test]
async fn the_pace_is_48_hours_unless_another_is_chosen() {
    let world = World::new().await;
    let duel = world.duel().await;
    world.posts(world.channel)[0].assert_says("48 hours a turn");
    assert_eq!(hours_left(&world, &duel.board().await), 48);

    let [alice, bartek] = world.players();
    let slow = world
        .duel_between(&alice, &bartek, &[("pace", &"7 days")])
        .await;
    assert_eq!(hours_left(&world, &slow.board().await), 7 * 24);
    let quick = world
        .duel_between(&alice, &bartek, &[("pace", &"5 minutes")])
        .await;
    world.settle().await;
    world.advance_clock(Duration::from_secs(5 * 60 + 1));
    world.settle().await;
    assert!(quick.board().await.offers("late:"));
    let free = world
        .duel_between(&alice, &bartek, &[("pace", &"No clock")])
        .await;
    assert!(!free.board().await.says("<t:"));
}

#[tokio::test]
async fn an_unanswered_invitation_expires_and_frees_its_channel() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    alice.type_("duel start", &[("opponent", &bartek)]).await;
    let invitation = world
        .message("the invitation", |it| it.offers("accept:"))
        .await;

    world.wait_hours(73).await;
    world
        .reread(&invitation)
        .unwrap()
        .assert_says("has expired");
    bartek
        .tap(&invitation, "accept:")
        .await
        .assert_private("no longer open");
    assert_eq!(world.duel().await.channel, world.channel);
}

#[tokio::test]
async fn both_are_told_of_a_timeout_and_only_the_waiting_player_may_claim() {
    let world = World::new().await;
    let duel = world.duel().await;
    let board = overdue_board(&world, &duel).await;
    assert_eq!(board.pings.len(), 2);

    duel.mover()
        .tap(&board, "Claim the win")
        .await
        .assert_private("for your opponent to decide");
    world
        .spectator()
        .tap(&board, "Claim the win")
        .await
        .assert_private("Only the two players");
    let question = duel.waiter().tap(&board, "Claim the win").await;
    question.assert_private("cannot be undone");
    assert_eq!(world.records().await[0].ending, None);
    duel.waiter().tap(&question, "Yes, claim").await;
    duel.result()
        .await
        .assert_says(&format!("{} wins, as", duel.waiter().name()))
        .assert_says("Not rated: time ran out before the first pick");
    let history = duel.mover().type_("history", &[]).await;
    history.assert_says("Not rated: time ran out before the first pick");
    assert_eq!(
        world.records().await[0].ending.as_ref().unwrap().by,
        "timeout"
    );
}

#[tokio::test]
async fn a_late_move_stands_and_ends_the_claim() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    let (board, waiter) = (overdue_board(&world, &duel).await, duel.waiter());

    let question = waiter.tap(&board, "Claim the win").await;
    duel.play(duel.any_move()).await;
    for (message, button) in [(&board, "Claim the win"), (&question, "Yes, claim")] {
        waiter
            .tap(message, button)
            .await
            .assert_private("has not run out");
    }
    assert_eq!(hours_left(&world, &duel.board().await), 48);
    duel.assert_stored().await;
}

#[tokio::test]
async fn the_waiting_player_may_give_more_time_or_cancel() {
    let world = World::new().await;
    let duel = world.duel().await;
    let board = overdue_board(&world, &duel).await;
    duel.waiter().tap(&board, "Give more time").await;
    world.settle().await;
    let board = duel.board().await;
    assert!(board.pings_only(&duel.mover()) && !board.offers("late:"));
    assert_eq!(hours_left(&world, &board), 48);

    let board = overdue_board(&world, &duel).await;
    let question = duel.waiter().tap(&board, "Cancel unrated").await;
    assert_eq!(world.records().await[0].ending, None);
    duel.waiter().tap(&question, "Yes, cancel").await;
    duel.result().await.assert_says("cancelled");
    assert_eq!(
        world.records().await[0].ending.as_ref().unwrap().winner,
        None
    );
}

#[tokio::test]
async fn a_game_that_both_have_left_closes_after_a_warning_and_is_kept() {
    let world = World::new().await;
    let duel = world.duel().await;
    overdue_board(&world, &duel).await;

    // However long the silence, the warning comes first and gets its full time.
    world.wait_hours(100 * 24).await;
    let warning = duel.board().await;
    assert_eq!(warning.assert_says("will close unrated").pings.len(), 2);
    assert_eq!(hours_left(&world, &warning), 7 * 24);
    world.wait_hours(7 * 24 - 1).await;
    assert_eq!(world.reread(&warning), Some(warning));

    world.wait_hours(2).await;
    duel.result().await.assert_says("both players have left");
    let export = String::from_utf8(world.duelbot(&["export"]).await.stdout).unwrap();
    assert!(export.contains(r#""by":"abandoned""#), "{export}");
}

#[tokio::test]
async fn a_pause_needs_both_players_and_holds_the_clock() {
    let world = World::new().await;
    let duel = world.duel().await;
    let (asker, asked) = (duel.mover(), duel.waiter());
    let offer = offer_pause(&world, &asker, "7 days").await;
    assert!(offer.assert_says("for 7 days").pings_only(&asked));
    asker
        .tap(&offer, "Agree")
        .await
        .assert_private("your own proposal");
    let again = asker.type_("duel pause", &[("length", &"1 day")]).await;
    again.assert_private("once an hour");

    asked.tap(&offer, "Agree").await;
    world.wait_hours(5 * 24).await;
    let board = duel.board().await;
    assert_eq!(
        hours_left(&world, board.assert_says("paused until")),
        4 * 24
    );

    asked
        .type_("duel pause", &[("length", &"End the pause")])
        .await;
    let offer = world
        .message("the offer", |it| it.says("end the pause"))
        .await;
    asker.tap(&offer, "Agree").await;
    world.settle().await;
    assert_eq!(hours_left(&world, &duel.board().await), 48);
}

#[tokio::test]
async fn a_refused_pause_changes_nothing() {
    let world = World::new().await;
    let duel = world.duel().await;
    let offer = offer_pause(&world, &duel.waiter(), "7 days").await;
    duel.mover().tap(&offer, "No, thanks").await;
    duel.mover()
        .tap(&offer, "Agree")
        .await
        .assert_private("answered already");
    overdue_board(&world, &duel).await;
}

#[tokio::test]
async fn an_old_offer_of_a_pause_cannot_undo_a_timeout() {
    let world = World::new().await;
    let duel = world.duel().await;
    let offer = offer_pause(&world, &duel.waiter(), "7 days").await;

    assert!(!overdue_board(&world, &duel).await.offers("pause:"));
    duel.mover().tap(&offer, "Agree").await;
    world.settle().await;
    assert!(duel.board().await.offers("late:"));
}

#[tokio::test]
async fn an_offer_to_end_a_pause_allows_no_further_ping_and_lapses_with_the_pause() {
    let world = World::new().await;
    let duel = world.duel().await;
    let (asker, asked) = (duel.waiter(), duel.mover());
    let offer = offer_pause(&world, &asker, "1 day").await;
    asked.tap(&offer, "Agree").await;
    asker
        .type_("duel pause", &[("length", &"End the pause")])
        .await;
    let again = asker.type_("duel pause", &[("length", &"1 day")]).await;
    again.assert_private("once an hour");

    world.wait_hours(25).await;
    asked.type_("duel board", &[]).await;
    world.settle().await;
    assert!(!duel.board().await.offers("pause:"));
}

#[tokio::test]
async fn a_move_that_comes_before_an_outage_is_noted_is_not_charged_with_it() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    world.until_heartbeat().await;
    world.settle().await;
    world.pass_hours(20);
    world
        .execute("UPDATE heartbeat SET beat_at = beat_at - 20 * 3600")
        .await;

    duel.play(duel.any_move()).await;
    world
        .until_none("SELECT count(*) FROM seats WHERE time_used > 3600 AND ?1")
        .await;
}

#[tokio::test]
async fn time_during_which_the_bot_was_down_is_given_back() {
    let world = World::new().await;
    let duel = world.duel().await;
    world.until_heartbeat().await;
    world.wait_hours(8).await;
    world.stop_bot().await;
    world.pass_hours(100);
    world
        .execute("UPDATE heartbeat SET beat_at = beat_at - 100 * 3600")
        .await;
    world.start_bot().await;

    world.settle().await;
    let board = duel.board().await;
    assert!(!board.offers("late:") && board.pings_only(&duel.mover()));
    assert!(first_line(&board).contains("you can still move"));
    assert_eq!(hours_left(&world, &board), 40);
    overdue_board(&world, &duel).await;
}

#[tokio::test]
async fn time_without_a_gateway_is_stored_as_an_outage_and_a_jump_of_the_clock_is_not() {
    let world = World::new().await;
    world.until_heartbeat().await;
    world.wait_hours(100).await;
    world
        .until_none("SELECT count(*) FROM outages WHERE ?1")
        .await;

    world.refuse_gateway(true);
    world.drop_gateway(Disconnection::InvalidSession);
    world
        .until("the bot to try again", || {
            world.connections_turned_away() > 0
        })
        .await;
    world
        .execute("UPDATE heartbeat SET beat_at = beat_at - 60")
        .await;
    world.refuse_gateway(false);
    let missing = "SELECT 1 - count(*) FROM outages WHERE ended_at - began_at >= 60 AND ?1";
    world.until_none(missing).await;
}

#[tokio::test]
async fn time_during_which_only_the_gateway_worked_is_given_back() {
    let world = World::new().await;
    let duel = world.duel().await;
    let board = duel.board().await;
    world.settle().await;
    world.until_heartbeat().await;

    world.fail("* /**", Fault::FailBefore(503), usize::MAX);
    duel.mover().send_tap(&board, "Hand").unwrap();
    // Each look at the API is three tries, and the fourth comes after the clocks have stopped.
    let looks = || world.requests("GET /gateway/bot").into_iter();
    let failed = || looks().filter(|it| it.status == Some(503)).count();
    world.until("a second look", || failed() > 3).await;
    world
        .execute("UPDATE heartbeat SET beat_at = beat_at - 60")
        .await;
    world.clear_faults();
    let missing = "SELECT 1 - count(*) FROM outages WHERE ended_at - began_at >= 60 AND ?1";
    world.until_none(missing).await;
}

#[tokio::test]
async fn time_during_which_the_board_could_not_be_posted_is_given_back() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    world.settle().await;
    world.deny(world.channel, world.bot_id(), Permission::AttachFiles);
    duel.play_from_hand(duel.any_move()).await;
    world.wait_hours(100).await;

    world.restore(world.channel, world.bot_id(), Permission::AttachFiles);
    let board = duel.board().await;
    assert!(board.pings_only(&duel.mover()));
    assert_eq!(hours_left(&world, &board), 48);
}
