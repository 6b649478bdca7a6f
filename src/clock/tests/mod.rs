mod fairness;
mod live;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// 2026-01-05 12:00 UTC, which is 13:00 in Warsaw.
const NOON: Time = Time(1_767_614_400);

fn night() -> Option<QuietHours> {
    Some(quiet_in_warsaw(22, 8))
}

fn quiet_in_warsaw(from: u8, until: u8) -> QuietHours {
    let zone = TimeZone::named("Europe/Warsaw").unwrap();
    QuietHours { zone, from, until }
}

fn hours(count: i64) -> Time {
    NOON + Span::hours(count)
}

fn shown(pace: Pace, now: Time) -> Timer {
    let mut timer = Timer::new(pace, now);
    timer.start(now);
    timer
}

fn turns_of(count: i64) -> Pace {
    Pace::PerTurn(Span::hours(count))
}

/// Advances the clock of a player who can use the game's channel.
fn advance(timer: &mut Timer, now: Time, quiet: Option<&QuietHours>) -> Option<Alarm> {
    match timer.advance(now, quiet) {
        Some(Alarm::CheckAccess) => {
            timer.access_confirmed(now);
            timer.advance(now, quiet)
        }
        alarm => alarm,
    }
}

/// Everything that happens if nobody moves, with each board shown at once.
fn alarms(mut timer: Timer, quiet: Option<QuietHours>) -> Vec<(Time, Alarm)> {
    let (mut alarms, quiet) = (Vec::new(), quiet.as_ref());
    loop {
        let now = timer.next_alarm(quiet);
        assert_eq!(timer.advance(now - Span(1), quiet), None);
        let alarm = advance(&mut timer, now, quiet).unwrap();
        timer.start(now);
        alarms.push((now, alarm));
        if alarm == Alarm::Abandoned {
            return alarms;
        }
    }
}

fn outage(from: i64, to: i64) -> Outage {
    Outage {
        began_at: hours(from),
        ended_at: hours(to),
    }
}

#[test]
fn an_untouched_game_reminds_twice_runs_out_warns_and_closes() {
    let expected = [
        (hours(24), Alarm::Remind),
        (hours(42), Alarm::Remind),
        (hours(48), Alarm::Overdue),
        (hours(48 + 7 * 24), Alarm::ClosingSoon),
        (hours(48 + 14 * 24), Alarm::Abandoned),
    ];
    assert_eq!(alarms(shown(Pace::default(), NOON), None), expected);
}

#[test]
fn a_game_with_no_clock_is_never_overdue_but_closes_after_a_warning() {
    let timer = shown(Pace::NoClock, NOON);
    assert_eq!(timer.deadline(), None);
    let expected = [
        (hours(2 * 24), Alarm::Remind),
        (hours(7 * 24), Alarm::Remind),
        (hours(30 * 24), Alarm::ClosingSoon),
        (hours(37 * 24), Alarm::Abandoned),
    ];
    assert_eq!(alarms(timer, None), expected);
}

#[test]
fn reminders_that_were_both_missed_become_one() {
    let mut timer = shown(Pace::default(), NOON);
    assert_eq!(timer.advance(hours(45), None), Some(Alarm::Remind));
    assert_eq!(timer.next_alarm(None), hours(48));
}

#[test]
fn a_follow_up_choice_gets_new_time_but_no_further_reminders() {
    let mut timer = shown(Pace::default(), NOON);
    timer.advance(hours(45), None);
    timer.moved(hours(46), false);
    timer.start(hours(46));
    assert_eq!(alarms(timer, None)[0], (hours(94), Alarm::Overdue));
}

#[test]
fn quiet_hours_move_a_reminder_to_the_evening_before() {
    // The second reminder would come at 07:00 in Warsaw.
    let found = alarms(shown(Pace::default(), NOON), night());
    assert_eq!(found[0], (hours(24), Alarm::Remind));
    assert_eq!(found[1], (hours(33) - Span::minutes(15), Alarm::Remind));
}

#[test]
fn a_turn_that_begins_at_night_is_reminded_in_the_morning_or_not_at_all() {
    let midnight = hours(11);
    assert_eq!(
        alarms(shown(turns_of(12), midnight), night())[0],
        (hours(19), Alarm::Remind)
    );
    assert_eq!(
        alarms(shown(turns_of(4), midnight), night())[0],
        (hours(15), Alarm::Overdue)
    );
}

#[test]
fn each_outage_is_given_back_once() {
    let mut timer = shown(Pace::default(), NOON);
    let outages = [
        outage(-5, 1),
        outage(10, 13),
        outage(50, 60),
        outage(70, 80),
    ];
    timer.give_back(&outages);
    timer.give_back(&outages);
    assert_eq!(timer.deadline(), Some(hours(48 + 1 + 3 + 10)));
}

#[test]
fn the_clock_waits_for_a_board_that_cannot_be_posted() {
    let mut timer = shown(Pace::default(), NOON);
    timer.stop(hours(8));
    assert_eq!(timer.advance(hours(100), None), None);
    timer.start(hours(100));
    timer.give_back(&[outage(20, 30)]);
    assert_eq!(timer.deadline(), Some(hours(140)));
    assert_eq!(timer.used(hours(101)), Span::hours(9));
}

#[test]
fn an_outage_is_given_back_even_if_the_clock_was_stopped_before_it_was_known() {
    let mut timer = shown(Pace::default(), NOON);
    timer.stop(hours(80));
    timer.give_back(&[outage(8, 81)]);
    timer.start(hours(100));
    assert_eq!(timer.deadline(), Some(hours(140)));
}

#[test]
fn a_game_whose_board_cannot_be_shown_closes_after_fourteen_days_of_uptime() {
    let mut timer = Timer::new(Pace::default(), NOON);
    timer.give_back(&[outage(1, 25)]);
    assert_eq!(timer.advance(hours(14 * 24), None), None);
    assert_eq!(
        timer.advance(hours(15 * 24), None),
        Some(Alarm::BoardUnavailable)
    );
}

#[test]
fn a_pause_holds_the_clock_across_moves_and_can_end_early() {
    let mut timer = shown(Pace::default(), NOON);
    timer.agree_to_pause(hours(8), hours(200));
    timer.start(hours(8));
    assert_eq!(timer.deadline(), Some(hours(240)));
    assert_eq!(timer.used(hours(100)), Span::hours(8));

    timer.moved(hours(100), true);
    timer.start(hours(100));
    assert_eq!(timer.deadline(), Some(hours(248)));

    timer.agree_to_pause(hours(110), hours(110));
    timer.start(hours(110));
    assert_eq!(timer.deadline(), Some(hours(158)));
}

#[test]
fn time_used_keeps_counting_past_the_deadline() {
    let mut timer = shown(Pace::default(), NOON);
    assert_eq!(advance(&mut timer, hours(48), None), Some(Alarm::Overdue));
    timer.start(hours(48));
    timer.give_more_time(hours(50));
    timer.start(hours(50));
    assert_eq!(timer.used(hours(53)), Span::hours(53));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn reminders_are_few_in_time_and_never_in_quiet_hours(
        minutes in 5..7 * 24 * 60_i64,
        // A year of starts covers both changes of summer time.
        start in 0..365 * 24 * 3600_i64,
        from in 0..24_u8,
        until in 0..24_u8,
    ) {
        let (began, quiet) = (NOON + Span(start), quiet_in_warsaw(from, until));
        let deadline = began + Span::minutes(minutes);
        let found = alarms(shown(Pace::PerTurn(Span::minutes(minutes)), began), Some(quiet.clone()));
        let reminders: Vec<_> = found.iter().filter(|(_, alarm)| *alarm == Alarm::Remind).collect();

        prop_assert!(reminders.len() <= 2);
        prop_assert!(found.contains(&(deadline, Alarm::Overdue)));
        for &(time, _) in reminders {
            prop_assert!((began..deadline).contains(&time));
            prop_assert_eq!(quiet.adjust(time, began..deadline), Some(time));
        }
    }
}
