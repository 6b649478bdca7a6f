//! Timeouts, pauses and reminders.

mod access_check;
mod buttons;
pub mod commands;
mod custom_id;
mod lines;
mod live_clocks;
mod pauses;
mod posts;
mod reminder;
mod taps;
mod timeouts;

pub use buttons::{board_buttons, player_buttons};
pub use custom_id::TimeButton;
pub use lines::{opening_lines, proposal};
pub use live_clocks::live_clocks;
pub use taps::tapped;
