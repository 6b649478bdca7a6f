//! `/learn`: short lessons from set positions, played with the real board and buttons.

pub mod commands;
mod custom_id;
mod exercise;
mod overview;
mod taps;

pub use custom_id::LearnButton;
pub use taps::{resume, tapped};
