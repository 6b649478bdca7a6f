//! Time, and the rules of deadlines, pauses and reminders. Only [`Clock`] reads the present time.
//! Everything else takes it as an argument, so its tests need not wait.

mod alarm;
mod countdown;
mod day;
mod notice;
mod pace;
mod quiet_hours;
mod round;
#[cfg(test)]
mod tests;
mod time;
mod time_zone;
mod timer;
mod typed_time;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

pub use alarm::Alarm;
pub use countdown::Outage;
pub use day::Day;
pub use notice::Notice;
pub use pace::Pace;
pub use quiet_hours::QuietHours;
pub use round::RoundClock;
pub use time::{Span, Time};
pub use time_zone::TimeZone;
pub use timer::{Side, Stage, Timer};
pub use typed_time::{TypedTimeError, read_time};

/// The source of the present time.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    seconds_ahead: Arc<AtomicI64>,
}

impl Clock {
    pub fn system() -> Clock {
        Clock::default()
    }

    /// A clock that runs ahead of the system's by a number of seconds that its owner may raise.
    pub fn shifted(seconds_ahead: Arc<AtomicI64>) -> Clock {
        Clock { seconds_ahead }
    }

    pub fn now(&self) -> Time {
        self.real_now() + Span(self.seconds_ahead.load(Ordering::Relaxed))
    }

    /// The system's time. Outages are measured in it, so that the sandbox skipping ahead does not
    /// count as one.
    pub fn real_now(&self) -> Time {
        Time(chrono::Utc::now().timestamp())
    }
}
