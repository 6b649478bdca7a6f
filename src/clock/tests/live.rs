//! Banks of time with an increment.

use super::*;

const TEN_PLUS_TEN: Pace = Pace::Live {
    bank: Span(600),
    increment: Span(10),
};

fn seconds(count: i64) -> Time {
    NOON + Span(count)
}

/// A live clock that runs from noon.
fn running() -> Timer {
    shown(TEN_PLUS_TEN, seconds(-1))
}

/// The player on turn moves, and the other's clock runs from the same second.
fn pass(timer: &mut Timer, now: Time) {
    timer.note_tap(Side::OnTurn, now);
    timer.moved(now, true);
    timer.pass_turn(now);
    timer.start(now - Span(1));
}

/// The seconds of the player on turn, and of the other.
fn clocks(timer: &Timer, now: Time) -> [i64; 2] {
    [Side::OnTurn, Side::Waiting].map(|side| timer.time_left(side, now).unwrap().0)
}

#[test]
fn every_pace_is_read_back_from_its_number() {
    let cases = [
        (TEN_PLUS_TEN, "-600010"),
        (Pace::default(), "172800"),
        (Pace::NoClock, "null"),
    ];
    for (pace, stored) in cases {
        assert_eq!(serde_json::to_string(&pace).unwrap(), stored);
        assert_eq!(serde_json::from_str::<Pace>(stored).unwrap(), pace);
    }
}

#[test]
fn a_move_costs_its_time_and_earns_the_increment() {
    let mut timer = running();
    assert_eq!(clocks(&timer, seconds(45)), [555, 600]);
    pass(&mut timer, seconds(45));
    assert_eq!(clocks(&timer, seconds(45)), [600, 565]);
    pass(&mut timer, seconds(48));
    assert_eq!(clocks(&timer, seconds(50)), [563, 607]);
}

#[test]
fn a_follow_up_choice_draws_on_the_same_bank() {
    let mut timer = running();
    timer.moved(seconds(100), false);
    timer.start(seconds(100));
    assert_eq!(clocks(&timer, seconds(101)), [510, 600]);
}

#[test]
fn running_out_needs_no_check_and_follows_no_reminder() {
    let mut timer = running();
    assert_eq!(timer.next_alarm(None), seconds(600));
    assert!(!timer.has_run_out(seconds(599)) && timer.has_run_out(seconds(600)));
    assert_eq!(timer.advance(seconds(600), None), Some(Alarm::Overdue));
}

#[test]
fn the_clock_counts_from_when_the_board_is_shown_however_long_that_took() {
    for delay in [0, 1, 4, 20, 3600] {
        let mut timer = Timer::new(TEN_PLUS_TEN, NOON);
        timer.board_shown(NOON, seconds(delay));
        assert_eq!(clocks(&timer, seconds(delay)), [600, 600]);
        assert_eq!(timer.deadline(), Some(seconds(delay + 601)));
    }
}

#[test]
fn a_tap_in_the_last_second_counts_however_long_it_waits() {
    let mut timer = running();
    timer.give_back_wait(seconds(599), seconds(607));
    assert!(!timer.has_run_out(seconds(607)));
    pass(&mut timer, seconds(607));
    assert_eq!(clocks(&timer, seconds(607)), [600, 11]);

    let mut late = running();
    late.give_back_wait(seconds(600), seconds(607));
    assert!(late.has_run_out(seconds(607)));
}

#[test]
fn an_outage_is_given_back_to_the_player_on_turn() {
    let mut timer = running();
    timer.give_back(&[Outage {
        began_at: seconds(100),
        ended_at: seconds(400),
    }]);
    assert_eq!(clocks(&timer, seconds(410)), [490, 600]);
}

#[test]
fn the_minute_to_react_after_a_failure_never_swells_a_bank() {
    let mut timer = running();
    pass(&mut timer, seconds(595));
    pass(&mut timer, seconds(595));
    timer.give_back_failed_move(seconds(600), seconds(601));
    assert_eq!(clocks(&timer, seconds(601))[0], 60);
    pass(&mut timer, seconds(602));
    assert_eq!(clocks(&timer, seconds(602))[1], 15 + 10);
}

#[test]
fn a_pause_holds_both_banks() {
    let mut timer = running();
    timer.agree_to_pause(seconds(100), hours(24));
    timer.start(seconds(100));
    assert_eq!(clocks(&timer, hours(5)), [500, 600]);
    assert_eq!(timer.advance(hours(24), None), Some(Alarm::PauseOver));
    timer.start(hours(24));
    assert_eq!(timer.next_alarm(None), hours(24) + Span(501));
}

#[test]
fn a_player_watches_for_two_minutes_and_is_then_pinged_once() {
    let mut timer = running();
    pass(&mut timer, seconds(10));
    assert!(!timer.is_watching(Side::OnTurn, seconds(10)));
    pass(&mut timer, seconds(40));
    assert!(timer.is_watching(Side::OnTurn, seconds(130)));
    assert!(!timer.is_watching(Side::OnTurn, seconds(131)));

    assert_eq!(timer.next_alarm(night().as_ref()), seconds(131));
    assert_eq!(timer.advance(seconds(131), None), Some(Alarm::Remind));
    assert_eq!(Some(timer.next_alarm(None)), timer.deadline());
}

#[test]
fn no_late_ping_follows_a_tap_on_turn_or_a_turn_that_began_with_a_ping() {
    let mut timer = running();
    pass(&mut timer, seconds(10));
    let mut long_wait = timer.clone();
    pass(&mut long_wait, seconds(200));
    pass(&mut timer, seconds(40));
    timer.note_tap(Side::OnTurn, seconds(45));
    for timer in [timer, long_wait] {
        assert_eq!(Some(timer.next_alarm(None)), timer.deadline());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// The true times are in milliseconds, and the clock is told them rounded down.
    #[test]
    fn rounding_never_costs_a_player_time(
        posting in 0..5000_i64,
        thinking in 0..600_000_i64,
        waiting in 0..5000_i64,
    ) {
        let told = |milliseconds: i64| seconds(milliseconds / 1000);
        let mut timer = Timer::new(TEN_PLUS_TEN, NOON);
        timer.board_shown(NOON, told(posting));
        let falls_at = (timer.next_alarm(None) - NOON).0 * 1000;
        prop_assert!((0..=1000).contains(&(falls_at - posting - 600_000)));

        let (tapped, stored) = (told(posting + thinking), told(posting + thinking + waiting));
        timer.give_back_wait(tapped, stored);
        prop_assert!(!timer.has_run_out(stored));
        prop_assert!((0..2000).contains(&(thinking - timer.used(stored).0 * 1000)));
    }
}
