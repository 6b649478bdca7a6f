//! Giving back the time during which the bot could not take a move.

use super::{NOTICEABLE_DELAY, Stage, Timer};
use crate::clock::countdown::Outage;
use crate::clock::time::Time;

impl Timer {
    /// Outages that ended before this moment do not concern this clock.
    pub fn counted_to(&self) -> Time {
        let own = self.countdown.counted_to;
        self.round.map_or(own, |round| own.min(round.counted_to()))
    }

    /// Moves every deadline by the outages that fell within it. Each is given back only once,
    /// however often it is passed in.
    pub fn give_back(&mut self, outages: &[Outage]) {
        if let Some(round) = &mut self.round {
            round.give_back(outages);
        }
        if let Some(stop) = &mut self.stop {
            stop.limit.give_back(outages, None);
        }
        if self.pause_end().is_none() {
            let before = self.countdown.ends;
            let stopped_since = self.stop.map(|stop| stop.since);
            self.countdown.give_back(outages, stopped_since);
            self.remember_told_deadline(before);
        }
    }

    /// The player on turn tried to move at `tried_at`, and the bot failed them. They get back all
    /// the time since it first failed them in this decision, so nobody who keeps trying runs out.
    pub fn give_back_failed_move(&mut self, tried_at: Time, now: Time) {
        if self.stage != Stage::Running || self.has_run_out(tried_at) {
            return;
        }
        let (before, began_at) = (
            self.countdown.ends,
            *self.first_failure.get_or_insert(tried_at),
        );
        self.give_back(&[Outage {
            began_at,
            ended_at: now,
        }]);
        self.leave_time_to_react(now);
        self.remember_told_deadline(before);
    }

    /// The deadline that the player was told, if the true one is noticeably later. When it comes
    /// they would think the game lost, so that is when they are pinged with the true one.
    pub(super) fn outdated_deadline(&self) -> Option<Time> {
        self.told_deadline
            .filter(|&told| self.countdown.ends - told >= NOTICEABLE_DELAY)
    }

    fn remember_told_deadline(&mut self, told: Time) {
        if self.stage == Stage::Running && self.pace.has_clock() && told != self.countdown.ends {
            self.told_deadline.get_or_insert(told);
        }
    }
}
