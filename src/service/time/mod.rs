//! A game's clock: alarms, timeouts, pauses and reminders. The arithmetic is in `clock`.

mod access_check;
mod alarms;
mod failed_moves;
mod pauses;
mod reminders;
mod timeouts;

pub use access_check::AccessCheck;
pub use alarms::handle_alarm;
pub use failed_moves::{begin_move_attempt, give_back_failed_moves};
pub use pauses::{answer_pause, propose_pause};
pub use reminders::{ChannelReminder, DirectReminder};
pub use timeouts::{TimeoutChoice, decide_timeout, may_decide_timeout};
