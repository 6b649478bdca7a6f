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

    /// Moves the end by each outage that began before it. They must come in order.
    pub fn give_back(&mut self, outages: &[Outage]) {
        for outage in outages {
            let from = outage.began_at.max(self.counted_to);
            if from < self.ends && from < outage.ended_at {
                self.ends += outage.ended_at - from;
                self.counted_to = outage.ended_at;
            }
        }
    }
}
