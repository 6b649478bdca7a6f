//! A clock runs only while its player can move and has been told so.

use super::*;

const FIVE_MINUTES: Pace = Pace::PerTurn(Span::minutes(5));

fn seconds(count: i64) -> Time {
    NOON + Span(count)
}

/// A clock of 48 hours a turn that has run until that hour, with the reminders on the way.
fn run_until(hour: i64) -> Timer {
    let mut timer = shown(Pace::default(), NOON);
    timer.advance(hours(hour), None);
    timer
}

/// A clock of 5 minutes a turn whose reminder has been sent.
fn quick_game() -> Timer {
    let mut timer = shown(FIVE_MINUTES, NOON);
    assert_eq!(timer.advance(seconds(200), None), Some(Alarm::Remind));
    timer
}

#[test]
fn a_pause_that_runs_out_is_announced_and_followed_by_a_reminder() {
    let (mut timer, end) = (run_until(44), 44 + 14 * 24);
    timer.agree_to_pause(hours(44), hours(end));
    timer.start(hours(44));
    let expected = [
        (hours(end), Alarm::PauseOver),
        (hours(end + 2), Alarm::Remind),
        (hours(end + 4), Alarm::Overdue),
    ];
    assert_eq!(alarms(timer, None)[..3], expected);
}

#[test]
fn a_pause_that_is_ended_early_is_followed_by_a_reminder_too() {
    let mut timer = run_until(44);
    timer.agree_to_pause(hours(44), hours(200));
    timer.agree_to_pause(hours(100), hours(100));
    timer.start(hours(100));
    let expected = [(hours(102), Alarm::Remind), (hours(104), Alarm::Overdue)];
    assert_eq!(alarms(timer, None)[..2], expected);
}

#[test]
fn a_pause_holds_the_clock_until_its_end_has_been_told() {
    let mut timer = run_until(44);
    timer.agree_to_pause(hours(44), hours(100));
    timer.start(hours(44));
    timer.give_back(&[outage(90, 110)]);
    assert!(!timer.has_run_out(hours(120)));
    assert_eq!(timer.advance(hours(120), None), Some(Alarm::PauseOver));
    timer.start(hours(130));
    assert_eq!(timer.deadline(), Some(hours(134)));
    assert_eq!(timer.used(hours(130)), Span::hours(44));
}

#[test]
fn timers_of_the_first_release_announce_only_a_pause_that_still_holds_them() {
    let stored = |paused_until: i64| -> Timer {
        let json = format!(
            r#"{{"pace":3600,"stage":"running","countdown":{{"ends":13600,"counted_to":10000}},
            "spent":0,"reminders_sent":0,"paused_until":{paused_until},
            "stop":{{"since":9000,"patience":{{"ends":1219600,"counted_to":10000}}}}}}"#
        );
        serde_json::from_str(&json).unwrap()
    };
    let (mut paused, mut long_resumed) = (stored(10_000), stored(5000));
    paused.start(Time(9000));
    long_resumed.start(Time(9000));
    assert_eq!(alarms(paused, None)[0], (Time(10_000), Alarm::PauseOver));
    assert_eq!(alarms(long_resumed, None)[0].1, Alarm::Remind);
}

#[test]
fn more_time_comes_with_a_notice_and_with_reminders() {
    let mut timer = run_until(44);
    assert_eq!(advance(&mut timer, hours(48), None), Some(Alarm::Overdue));
    timer.give_more_time(hours(50));
    assert_eq!(timer.notice(), Some(Notice::MoreTime));
    timer.board_shown(hours(50), hours(50));
    assert_eq!(timer.notice(), None);
    let expected = [
        (hours(74), Alarm::Remind),
        (hours(92), Alarm::Remind),
        (hours(98), Alarm::Overdue),
    ];
    assert_eq!(alarms(timer, None)[..3], expected);
}

#[test]
fn a_player_whose_deadline_passed_in_an_outage_is_called_back() {
    let mut timer = quick_game();
    timer.give_back(&[Outage {
        began_at: seconds(295),
        ended_at: hours(2),
    }]);
    assert_eq!(timer.advance(hours(2), None), Some(Alarm::DeadlineMoved));
    timer.start(hours(3));
    assert_eq!(timer.deadline(), Some(hours(3) + Span::minutes(1)));
}

#[test]
fn a_restart_of_a_few_seconds_calls_nobody_back() {
    let mut timer = quick_game();
    timer.give_back(&[Outage {
        began_at: seconds(210),
        ended_at: seconds(215),
    }]);
    assert_eq!(alarms(timer, None)[0], (seconds(305), Alarm::Overdue));
}

#[test]
fn a_failed_move_is_given_back_however_short_the_failure() {
    let mut timer = shown(FIVE_MINUTES, NOON);
    timer.give_back_failed_move(seconds(100), seconds(101));
    assert_eq!(timer.deadline(), Some(seconds(301)));
}

#[test]
fn a_player_who_keeps_trying_never_runs_out() {
    let mut timer = shown(FIVE_MINUTES, NOON);
    for tap in (100..2000).step_by(50) {
        timer.give_back_failed_move(seconds(tap), seconds(tap + 3));
        assert_eq!(timer.deadline(), Some(seconds(tap + 3 + 200)));
    }
}

#[test]
fn a_move_that_fails_after_the_deadline_gets_nothing_back() {
    let mut timer = quick_game();
    timer.give_back_failed_move(seconds(301), seconds(304));
    assert_eq!(timer.deadline(), Some(seconds(300)));
}

#[test]
fn a_slow_post_and_a_stop_past_the_deadline_cost_nothing() {
    let mut timer = Timer::new(FIVE_MINUTES, NOON);
    timer.board_shown(NOON, seconds(20));
    assert_eq!(timer.deadline(), Some(seconds(320)));

    timer.stop(seconds(310));
    assert!(!timer.needs_ping_to_start(seconds(315)));
    assert!(timer.needs_ping_to_start(seconds(900)));
    timer.start(seconds(900));
    assert_eq!(timer.deadline(), Some(seconds(960)));
}

#[test]
fn a_player_who_is_told_by_direct_message_gets_the_turn_again_once() {
    let mut timer = run_until(44);
    assert_eq!(timer.advance(hours(48), None), Some(Alarm::CheckAccess));
    timer.told_directly(hours(48));
    timer.start(hours(48));
    assert_eq!(timer.used(hours(49)), Span::hours(1));
    assert_eq!(timer.advance(hours(96), None), Some(Alarm::Overdue));
}

#[test]
fn the_clock_of_a_player_who_cannot_be_reached_stands_until_they_can() {
    let mut timer = run_until(44);
    timer.advance(hours(48), None);
    timer.player_blocked(hours(48));
    timer.board_shown(hours(48), hours(48));
    assert!(timer.is_stopped() && !timer.has_run_out(hours(60)));
    let too_late = hours(48 + 14 * 24);
    assert_eq!(
        timer.clone().advance(too_late, None),
        Some(Alarm::BoardUnavailable)
    );

    assert_eq!(timer.advance(hours(60), None), Some(Alarm::CheckAccess));
    timer.access_confirmed(hours(60));
    timer.start(hours(60));
    assert_eq!(timer.deadline(), Some(hours(108)));
}
