//! The hours in which a player wants no reminders.

use std::ops::Range;

use super::time::{Span, Time};
use super::time_zone::{OFFSET_STEP_MINUTES, TimeZone};

/// In every time zone, a full hour begins on one of these steps.
const STEP: Span = Span::minutes(OFFSET_STEP_MINUTES);

/// From the hour `from` up to the hour `until`, in a time zone. It may span midnight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuietHours {
    pub zone: TimeZone,
    pub from: u8,
    pub until: u8,
}

impl QuietHours {
    /// When to send a reminder that was planned for `time`. One that falls in the quiet hours comes
    /// just before they begin or, if the turn began within them, as they end. There is none if the
    /// whole turn is quiet.
    pub(super) fn adjust(&self, time: Time, turn: Range<Time>) -> Option<Time> {
        if !self.contains(time) {
            return Some(time);
        }
        let nearest_allowed = |direction| {
            steps_from(time, direction)
                .take_while(|step| turn.contains(step))
                .find(|&step| !self.contains(step))
        };
        nearest_allowed(-1).or_else(|| nearest_allowed(1))
    }

    /// That time or, if it falls in the quiet hours, their end.
    pub fn postpone(&self, time: Time) -> Time {
        let mut times = [time].into_iter().chain(steps_from(time, 1));
        times.find(|&step| !self.contains(step)).unwrap_or(time)
    }

    fn contains(&self, time: Time) -> bool {
        let (hour, _) = self.zone.local_time(time);
        let hours_after_start = |hour: i64| (hour - i64::from(self.from)).rem_euclid(24);
        hours_after_start(hour.into()) < hours_after_start(self.until.into())
    }
}

/// Stepping rather than calculating stays right across a change to or from summer time.
fn steps_from(time: Time, direction: i64) -> impl Iterator<Item = Time> {
    let on_step = time.0 - time.0.rem_euclid(STEP.0);
    (1..).map(move |count| Time(on_step + direction * count * STEP.0))
}
