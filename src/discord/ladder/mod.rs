//! Ratings and finished games: leaderboards, profiles, history, seasons and voiding.

mod accuracy;
pub mod commands;
mod common_actions;
mod corrections;
mod custom_id;
mod format;
mod history;
mod history_actions;
mod leaderboard;
mod notices;
mod posts;
mod profile;
mod ranking_actions;
mod taps;
mod unrated;
mod voiding;

pub use corrections::{corrected_ending, corrected_verdict, ladder_change, result_correction};
pub use custom_id::{FinishedGameMenu, LadderButton};
pub use format::{rating, signed};
pub use history::{game_id, pairing, summary as ending};
pub use notices::rating_section;
pub use taps::tapped;
