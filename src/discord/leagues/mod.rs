//! Leagues: their commands, buttons and messages, and their lines in a game's own posts.

mod actions;
pub mod commands;
mod custom_id;
mod export;
pub mod game_lines;
mod games;
mod news;
mod options;
mod organiser;
mod overview;
mod pages;
mod phrases;
mod posts;
mod refusals;
mod rulings;

pub use actions::tapped;
pub use custom_id::LeagueButton;
