//! Games against the computer, hints, and the review of a finished game.

mod actions;
pub mod commands;
mod custom_id;
pub mod practice;
mod review;

pub use actions::{start, tapped};
pub use custom_id::{ComputerButton, PracticeButton};
