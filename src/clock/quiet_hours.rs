//! The hours in which a player wants no reminders.

use std::ops::Range;

use chrono::{DateTime, Timelike};
use chrono_tz::Tz;

use super::{Span, Time};

/// Every time zone is a whole number of these from UTC.
const STEP: Span = Span::minutes(15);

/// From the hour `from` up to the hour `until`, in a time zone. It may span midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuietHours {
    pub zone: Tz,
    pub from: u8,
    pub until: u8,
}

impl QuietHours {
    /// The time at which to send a reminder planned for `time`: just before the quiet hours that
    /// it falls in or, if the turn began within them, as they end. Never outside the turn.
    pub(super) fn adjust(self, time: Time, turn: Range<Time>) -> Option<Time> {
        if !self.contains(time) {
            return Some(time);
        }
        // Stepping rather than calculating stays right across a change to or from summer time.
        let on_step = time.0 - time.0.rem_euclid(STEP.0);
        let nearest_loud = |direction: i64| {
            let steps = (1..).map(|count| Time(on_step + direction * count * STEP.0));
            steps
                .take_while(|step| turn.contains(step))
                .find(|&step| !self.contains(step))
        };
        nearest_loud(-1).or_else(|| nearest_loud(1))
    }

    fn contains(self, time: Time) -> bool {
        let Some(utc) = DateTime::from_timestamp(time.0, 0) else {
            return false;
        };
        let hours_after_start = |hour: u32| (i64::from(hour) - i64::from(self.from)).rem_euclid(24);
        hours_after_start(utc.with_timezone(&self.zone).hour())
            < hours_after_start(self.until.into())
    }
}
