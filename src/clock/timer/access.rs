//! A player who cannot use the game's channel has not been told that it is their turn. So when a
//! turn's time or a league's round is over, the clock stops until that has been checked. These are
//! the outcomes.

use super::{Access, Stage, Timer};
use crate::clock::notice::Notice;
use crate::clock::time::{Span, Time};

/// How often to check again on a player who cannot be reached.
const CHECK_INTERVAL: Span = Span::minutes(30);

impl Timer {
    /// Whether the clock waits for the outcome of a check.
    pub fn awaits_access_check(&self, now: Time) -> bool {
        let is_over = self.is_turn_over(now) || self.is_round_over(now);
        self.is_stopped() && is_over && self.access != Some(Access::Confirmed)
    }

    /// Whether the clock stands because the player on turn cannot be reached in any way.
    pub fn is_player_blocked(&self) -> bool {
        self.next_access_check().is_some()
    }

    /// The player can use the channel. Their time runs out now, unless they were blocked before.
    pub fn access_confirmed(&mut self, now: Time) {
        if self.is_player_blocked() {
            self.restart_turn(Notice::AccessRestored, now);
        } else {
            self.let_time_run_out(now);
        }
    }

    /// For a player who has left the server, too: leaving must not be a way out of a lost game.
    pub fn let_time_run_out(&mut self, now: Time) {
        self.access = Some(Access::Confirmed);
        self.start(now);
    }

    /// The player cannot use the channel, but has been sent a direct message from which they can
    /// move. They get the turn's time again, once.
    pub fn told_directly(&mut self, now: Time) {
        self.restart_turn(Notice::ToldDirectly, now);
        self.access = Some(Access::Confirmed);
    }

    /// The player can neither use the channel nor be sent a direct message.
    pub fn player_blocked(&mut self, now: Time) {
        let next_check = now + CHECK_INTERVAL;
        self.access = Some(Access::Blocked { next_check });
    }

    /// The game has moved to another channel, which a blocked player may be able to use.
    pub fn relocated(&mut self, now: Time) {
        self.stop(now);
        if let Some(Access::Blocked { next_check }) = &mut self.access {
            *next_check = now;
        }
    }

    pub(super) fn next_access_check(&self) -> Option<Time> {
        match self.access? {
            Access::Blocked { next_check } => Some(next_check),
            Access::Confirmed => None,
        }
    }

    /// The time that ran out is not counted as used, since the player may not have known of it.
    fn restart_turn(&mut self, notice: Notice, now: Time) {
        let (mut spent, used) = (self.spent, self.used(now));
        if let Some(round) = self.round.as_mut().filter(|round| round.is_over(now)) {
            round.make_up_for(used);
            // With no clock, `spent` holds the earlier weeks of this same decision.
            spent = Span::ZERO;
        }
        self.enter(Stage::Running, now);
        self.spent = spent;
        self.reminders_sent = 0;
        self.notice = Some(notice);
    }
}
