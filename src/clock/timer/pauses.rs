//! Holding the clock for a time that both players have agreed on.

use super::{Stage, Timer};
use crate::clock::countdown::Countdown;
use crate::clock::notice::Notice;
use crate::clock::time::Time;

impl Timer {
    pub fn paused_until(&self, now: Time) -> Option<Time> {
        self.paused_until.filter(|&until| until > now)
    }

    /// Holds the clock until then, but not past the deadline of a league's round. An `until` of
    /// `now` ends a pause early. Moves stay possible throughout.
    pub fn agree_to_pause(&mut self, now: Time, until: Time) {
        let until = self
            .round
            .map_or(until, |round| until.min(round.deadline()));
        if self.stage != Stage::Running || self.is_turn_over(now) {
            self.give_more_time(now);
        }
        if until > now {
            self.countdown = Countdown::new(until, self.remaining(now));
            self.paused_until = Some(until);
            self.told_deadline = None;
            self.stop = None;
            self.stop(now);
        } else {
            self.end_pause(now);
        }
        self.notice = Some(Notice::ProposalAgreed);
    }

    pub fn propose_pause(&mut self) {
        self.notice = Some(Notice::ProposalMade);
    }

    pub fn decline_pause(&mut self) {
        self.notice = Some(Notice::ProposalDeclined);
    }

    /// The end of the pause that holds the countdown. A pause goes on holding it past that time,
    /// until [`Timer::end_pause`] has been called and the player can be told.
    ///
    /// The first release left `paused_until` set after a pause. Such a pause is recognised as over
    /// by a countdown that no longer begins at its end.
    pub(super) fn pause_end(&self) -> Option<Time> {
        self.paused_until
            .filter(|&until| until == self.countdown.counted_to)
    }

    /// Gives the player the time that they had left, from when the next board is shown.
    pub(super) fn end_pause(&mut self, now: Time) {
        self.countdown = Countdown::new(now, self.remaining(now));
        self.paused_until = None;
        self.stop = None;
        self.stop(now);
        self.leave_time_to_react(now);
        self.ensure_one_more_reminder(now);
    }
}
