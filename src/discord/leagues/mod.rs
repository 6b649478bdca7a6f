//! Leagues: their commands, buttons and messages.

mod actions;
pub mod commands;
mod custom_id;
mod export;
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
