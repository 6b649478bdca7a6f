//! What falls due on a clock as time passes, and how the clock moves on when it does.

use super::{Access, Stage, Timer};
use crate::clock::alarm::Alarm;
use crate::clock::countdown::Countdown;
use crate::clock::notice::Notice;
use crate::clock::quiet_hours::QuietHours;
use crate::clock::time::Time;

impl Timer {
    /// When something next falls due. `quiet` is that of the player on turn.
    pub fn next_alarm(&self, quiet: Option<&QuietHours>) -> Time {
        if let Some(stop) = self.stop {
            let check = self.next_access_check();
            return check.into_iter().fold(stop.limit.ends, Time::min);
        }
        let of_the_turn = self.pause_end().unwrap_or_else(|| {
            let earlier = [self.next_reminder(quiet), self.outdated_deadline()];
            let earlier = earlier.into_iter().flatten();
            earlier.fold(self.countdown.ends, Time::min)
        });
        let of_the_round = self.round.map(|round| round.next_alarm());
        of_the_round.into_iter().fold(of_the_turn, Time::min)
    }

    /// Moves on to whatever is due, and says what that is. Outages must have been given back first.
    pub fn advance(&mut self, now: Time, quiet: Option<&QuietHours>) -> Option<Alarm> {
        if now < self.next_alarm(quiet) {
            return None;
        }
        if let Some(stop) = self.stop {
            if stop.limit.ends <= now {
                return Some(Alarm::BoardUnavailable);
            }
            self.player_blocked(now);
            return Some(Alarm::CheckAccess);
        }
        if let Some(alarm) = self.advance_round(now) {
            return Some(alarm);
        }
        if self.pause_end().is_some() {
            self.end_pause(now);
            self.notice = Some(Notice::PauseOver);
            return Some(Alarm::PauseOver);
        }
        if now < self.countdown.ends {
            return Some(self.advance_before_deadline(now, quiet));
        }
        self.advance_stage(now)
    }

    fn advance_round(&mut self, now: Time) -> Option<Alarm> {
        let turn_ends = self.countdown.ends;
        let turn_has_time = now < turn_ends || self.pause_end().is_some();
        let round = self.round.as_mut().filter(|it| it.next_alarm() <= now)?;
        // Of two deadlines that have both passed, the earlier decides.
        if !turn_has_time && turn_ends <= round.deadline() {
            return None;
        }
        let alarm = round.advance(now);
        self.stop(now);
        let is_checked = self.access == Some(Access::Confirmed) || self.pace.is_live();
        Some(match alarm {
            Alarm::RoundOver if !is_checked => Alarm::CheckAccess,
            alarm => alarm,
        })
    }

    /// A reminder and a new board both tell the true deadline, so either makes the other needless.
    fn advance_before_deadline(&mut self, now: Time, quiet: Option<&QuietHours>) -> Alarm {
        let is_outdated = self.outdated_deadline().is_some_and(|told| told <= now);
        self.told_deadline = None;
        self.skip_due_reminders(now, quiet);
        if !is_outdated {
            return Alarm::Remind;
        }
        self.stop(now);
        self.leave_time_to_react(now);
        self.notice = Some(Notice::TimeGivenBack);
        Alarm::DeadlineMoved
    }

    fn advance_stage(&mut self, now: Time) -> Option<Alarm> {
        let (next, alarm) = match self.stage {
            // A live game must end on time, so it cannot wait for a check of its player's access.
            Stage::Running if self.pace.is_live() => (Stage::Overdue, Alarm::Overdue),
            Stage::Running if self.pace.has_clock() && self.access != Some(Access::Confirmed) => {
                self.stop(now);
                return Some(Alarm::CheckAccess);
            }
            Stage::Running if self.pace.has_clock() => (Stage::Overdue, Alarm::Overdue),
            // In a league, only the round's deadline ends a game with no clock.
            Stage::Running if self.round.is_some() => {
                self.spent = self.used(now);
                self.countdown = Countdown::new(now, self.stage_length());
                return None;
            }
            Stage::Running | Stage::Overdue => (Stage::Closing, Alarm::ClosingSoon),
            Stage::Closing => return Some(Alarm::Abandoned),
        };
        self.enter(next, now);
        Some(alarm)
    }
}
