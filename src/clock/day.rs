//! Calendar days.

use super::time::{Span, Time};

/// A day in UTC, counted from the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
pub struct Day(pub i64);

impl Day {
    pub fn of(time: Time) -> Day {
        Day(time.0.div_euclid(Span::days(1).0))
    }

    pub fn next(self) -> Day {
        Day(self.0 + 1)
    }

    pub fn start(self) -> Time {
        Time(Span::days(self.0).0)
    }
}
