//! Games against the computer, and the aids of practice.

mod actions;
pub mod commands;
mod custom_id;
pub mod practice;

pub use actions::start;
pub use custom_id::PracticeButton;
