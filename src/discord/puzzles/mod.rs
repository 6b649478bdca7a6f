//! `/puzzle`, and the post of the daily puzzle.

pub mod commands;
mod custom_id;
mod daily_post;
mod panel;
mod taps;
mod wording;

pub use custom_id::PuzzleButton;
pub use taps::tapped;
