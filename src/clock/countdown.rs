//! A deadline that does not count the bot's own downtime.

use serde::{Deserialize, Serialize};

use super::{Span, Time};

/// A time during which the bot could not hear its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Outage {
    pub began_at: Time,
    pub ended_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub ends: Time,
    /// Outages before this moment are given back already, or cost nothing.
    pub counted_to: Time,
}

impl Countdown {
    pub fn new(from: Time, length: Span) -> Countdown {
        Countdown {
            ends: from + length,
            counted_to: from,
        }
    }

    /// Moves the end by each outage that began before it. They must come in order. What lies after
    /// `stopped_since` is left out, as the whole stop is given back when it ends.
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
