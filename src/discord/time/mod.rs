//! Timeouts, pauses and reminders.

mod actions;
mod buttons;
pub mod commands;
mod custom_id;
mod posts;
mod reminder;

pub use actions::tapped;
pub use buttons::{pause_buttons, ruling_buttons};
pub use custom_id::TimeButton;
