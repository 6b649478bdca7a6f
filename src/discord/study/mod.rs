//! Studying with the computer: the review of a finished game, hints, and the ranking of moves.

mod attempt;
mod chart;
pub mod commands;
mod controls;
mod custom_id;
mod download;
mod hidden;
mod hint;
mod position;
mod ranking;
mod reasons;
mod sharing;
mod step;
mod summary;
mod taps;
mod verdict;

pub use custom_id::StudyButton;
pub use hint::hint_button;
pub use taps::tapped;
