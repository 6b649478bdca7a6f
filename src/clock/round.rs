//! The deadline of a league's round, as one of its games keeps it.

use serde::{Deserialize, Serialize};

use super::alarm::Alarm;
use super::countdown::{Countdown, Outage};
use super::time::{Span, Time};

/// Every board takes a moment to post. Giving those moments back would make the deadline creep.
const NEGLIGIBLE: Span = Span::minutes(1);
const LONGEST_NOTICE: Span = Span::days(1);

/// Each game has its own copy, because it stands still while the bot is down or that game's board
/// cannot be shown. A pause does not hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundClock {
    countdown: Countdown,
    /// How long before the deadline the players are warned.
    notice: Span,
    warned: bool,
    stopped_since: Option<Time>,
}

impl RoundClock {
    pub(super) fn new(length: Span, now: Time) -> RoundClock {
        RoundClock {
            countdown: Countdown::new(now, length),
            notice: Span(length.0 / 4).min(LONGEST_NOTICE),
            warned: false,
            stopped_since: Some(now),
        }
    }

    pub fn deadline(&self) -> Time {
        self.countdown.ends
    }

    pub fn is_warned(&self) -> bool {
        self.warned
    }

    /// Moves the deadline. The players will be warned again before the new one.
    pub fn extend(&mut self, by: Span) {
        self.countdown.ends += by;
        self.warned = false;
    }

    /// Whether the deadline has come, after a warning, with the clock running.
    pub(super) fn is_over(&self, now: Time) -> bool {
        self.warned && self.deadline() <= self.stopped_since.unwrap_or(now)
    }

    /// Makes up for time in which a player could not reach the game. They get at least as long as a
    /// warning gives, and are warned again only if there is room for that.
    pub(super) fn make_up_for(&mut self, lost: Span) {
        self.countdown.ends += lost.max(self.notice);
        self.warned = lost <= self.notice;
    }

    pub(super) fn counted_to(&self) -> Time {
        self.countdown.counted_to
    }

    pub(super) fn stop(&mut self, now: Time) {
        self.stopped_since.get_or_insert(now);
    }

    pub(super) fn start(&mut self, now: Time) {
        let stop = self.stopped_since.take();
        if let Some(since) = stop.filter(|&since| now - since > NEGLIGIBLE) {
            self.countdown = Countdown::new(now, self.countdown.ends - since);
        }
    }

    /// If that moves a deadline that the players were warned of, they are warned of the new one.
    pub(super) fn give_back(&mut self, outages: &[Outage]) {
        let before = self.deadline();
        self.countdown.give_back(outages, self.stopped_since);
        if self.deadline() - before > NEGLIGIBLE {
            self.warned = false;
        }
    }

    pub(super) fn next_alarm(&self) -> Time {
        let ahead = if self.warned { Span::ZERO } else { self.notice };
        self.countdown.ends - ahead
    }

    /// Called once [`RoundClock::next_alarm`] has come. If the warning is late, the deadline
    /// moves so that the players still have time to act on it.
    pub(super) fn advance(&mut self, now: Time) -> Alarm {
        if self.warned {
            return Alarm::RoundOver;
        }
        self.warned = true;
        self.countdown.ends = self.countdown.ends.max(now + Span(self.notice.0 / 2));
        Alarm::RoundEnding
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Pace, Timer};
    use super::*;

    fn hours(count: i64) -> Time {
        Time(0) + Span::hours(count)
    }

    /// A game with 48 hours a turn in a round of 40, whose first board is shown at once.
    fn league_game() -> Timer {
        let mut timer = Timer::new(Pace::default(), hours(0));
        timer.join_round(Span::hours(40), hours(0));
        timer.start(hours(0));
        timer
    }

    fn deadline(timer: &Timer) -> Time {
        timer.round().unwrap().deadline()
    }

    fn outage(from: i64, to: i64) -> Outage {
        Outage {
            began_at: hours(from),
            ended_at: hours(to),
        }
    }

    #[test]
    fn the_deadline_is_warned_of_and_then_falls() {
        let mut timer = league_game();
        assert_eq!(timer.advance(hours(24), None), Some(Alarm::Remind));
        assert_eq!(timer.next_alarm(None), hours(30));
        assert_eq!(timer.advance(hours(30), None), Some(Alarm::RoundEnding));
        timer.start(hours(30));
        assert_eq!(timer.advance(hours(40) - Span(1), None), None);
        assert!(timer.has_run_out(hours(40)));
        assert_eq!(timer.advance(hours(40), None), Some(Alarm::CheckAccess));
        assert!(timer.awaits_access_check(hours(40)) && timer.has_run_out(hours(40)));
        timer.access_confirmed(hours(40));
        assert_eq!(timer.advance(hours(40), None), Some(Alarm::RoundOver));
    }

    #[test]
    fn a_player_who_could_not_reach_the_game_gets_the_lost_time_back() {
        let mut timer = league_game();
        timer.advance(hours(24), None);
        timer.advance(hours(30), None);
        timer.start(hours(30));
        assert_eq!(timer.advance(hours(40), None), Some(Alarm::CheckAccess));
        timer.player_blocked(hours(40));
        assert!(!timer.has_run_out(hours(45)));

        timer.access_confirmed(hours(50));
        timer.start(hours(50));
        assert_eq!(timer.used(hours(50)), Span::ZERO);
        assert_eq!(deadline(&timer), hours(90));
    }

    #[test]
    fn it_never_falls_until_the_warning_has_stood_for_a_while() {
        let mut timer = league_game();
        assert!(!timer.has_run_out(hours(41)));
        assert_eq!(timer.advance(hours(41), None), Some(Alarm::RoundEnding));
        assert_eq!(timer.advance(hours(100), None), None);
        timer.start(hours(100));
        assert_eq!(deadline(&timer), hours(105));
    }

    #[test]
    fn with_no_clock_a_stalled_game_lasts_until_the_round_is_over() {
        let mut timer = Timer::new(Pace::NoClock, hours(0));
        timer.join_round(Span::days(60), hours(0));
        let mut alarms = Vec::new();
        let mut now = hours(0);
        while alarms.last() != Some(&Alarm::RoundOver) {
            if timer.awaits_access_check(now) {
                timer.access_confirmed(now);
            }
            timer.start(now);
            now = timer.next_alarm(None);
            alarms.extend(
                timer
                    .advance(now, None)
                    .filter(|&alarm| alarm != Alarm::Remind),
            );
            assert!(now <= hours(60 * 24));
        }
        assert_eq!(
            alarms,
            [Alarm::RoundEnding, Alarm::CheckAccess, Alarm::RoundOver]
        );
        assert_eq!(timer.used(now), Span::days(60));
    }

    #[test]
    fn an_outage_after_the_warning_brings_a_new_warning() {
        let mut timer = league_game();
        timer.advance(hours(24), None);
        assert_eq!(timer.advance(hours(30), None), Some(Alarm::RoundEnding));
        timer.start(hours(30));
        timer.give_back(&[outage(39, 45)]);
        assert_eq!(timer.advance(hours(45), None), Some(Alarm::RoundEnding));
        assert_eq!(deadline(&timer), hours(50));
    }

    #[test]
    fn moves_leave_it_where_it_is() {
        let mut timer = league_game();
        timer.moved(hours(1), true);
        timer.start(hours(1) + Span(5));
        assert_eq!(deadline(&timer), hours(40));
    }

    #[test]
    fn outages_and_time_without_a_board_are_given_back_once() {
        let mut timer = league_game();
        let outages = [outage(1, 3), outage(9, 12), outage(14, 15)];
        timer.stop(hours(10));
        timer.give_back(&outages);
        // A move made from elsewhere does not bring the board back.
        timer.moved(hours(18), true);
        timer.start(hours(20));
        timer.give_back(&outages);
        assert_eq!(deadline(&timer), hours(40 + 2 + 1 + 10));
    }

    #[test]
    fn a_pause_neither_passes_nor_moves_it() {
        let mut timer = league_game();
        timer.agree_to_pause(hours(1), hours(500));
        timer.start(hours(1));
        assert_eq!(timer.paused_until(hours(2)), Some(hours(40)));
        assert_eq!(timer.advance(hours(30), None), Some(Alarm::RoundEnding));
        assert_eq!(deadline(&timer), hours(40));
    }
}
