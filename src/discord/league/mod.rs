//! Leagues in Discord: their messages, their buttons and their lines in a game's own posts.

pub mod export;
pub mod fixture;
pub mod games;
pub mod news;
pub mod overview;
mod pages;
mod refusals;
pub mod words;

pub use refusals::explain;
