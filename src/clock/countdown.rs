//! A deadline that does not count the bot's own downtime.

use serde::{Deserialize, Serialize};

use super::time::{Span, Time};

/// A time during which the bot could not take a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Outage {
    pub began_at: Time,
    pub ended_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub ends: Time,
    /// Outages before this moment have been given back already, or came before the countdown began.
    pub counted_to: Time,
}

impl Countdown {
    pub fn new(from: Time, length: Span) -> Countdown {
        Countdown {
            ends: from + length,
            counted_to: from,
        }
    }

    /// Moves the end later by the length of each outage that began before it. The outages must be
    /// in order. Any part after `stopped_since` is left out, because all the time that a clock is
    /// stopped is given back when it starts again.
    pub fn give_back(&mut self, outages: &[Outage], stopped_since: Option<Time>) {
        for outage in outages {
            let from = outage.began_at.max(self.counted_to);
            let to = stopped_since.map_or(outage.ended_at, |stop| stop.min(outage.ended_at));
            if from < self.ends && from < to {
                self.ends += to - from;
                self.counted_to = to;
            }
        }
    }
}
