//! Leagues: their commands, buttons and messages, and their lines in a game's own posts.

mod actions;
pub mod commands;
mod custom_id;
mod export;
pub mod game_lines;
mod games;
pub mod news;
mod options;
pub mod overview;
mod pages;
mod phrases;
mod refusals;

pub use actions::tapped;
pub use custom_id::LeagueButton;
