//! Leagues in Discord: their messages, their buttons and their lines in a game's own posts.

pub mod actions;
mod export;
pub mod fixture;
mod games;
pub mod news;
mod overview;
mod pages;
mod refusals;
mod words;

pub use games::suggest_games;
pub use overview::public_overview;
pub use refusals::explain;
