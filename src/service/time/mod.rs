//! A game's clock: alarms, timeouts, pauses and reminders. The arithmetic is in `clock`.

mod alarms;
mod pauses;
mod reminders;
mod timeouts;

pub use alarms::handle_alarm;
pub use pauses::{answer_pause, offer_pause};
pub use reminders::{ChannelReminder, DirectReminder};
pub use timeouts::{TimeoutChoice, decide_timeout};
