//! Ratings and finished games: leaderboards, profiles, history, replays, seasons and voiding.

pub mod commands;
mod common_actions;
mod corrections;
mod custom_id;
mod format;
mod hidden;
mod history;
mod history_actions;
mod leaderboard;
mod notices;
mod posts;
mod profile;
mod ranking_actions;
mod replay;
mod taps;
mod unrated;
mod voiding;

pub use corrections::{corrected_ending, corrected_verdict, ladder_change, result_correction};
pub use custom_id::LadderButton;
pub use notices::rating_section;
pub use taps::tapped;
