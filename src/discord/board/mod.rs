//! A game's public message: the board while it is played, and the result afterwards.
//!
//! It carries the buttons of most other features, so none of them may import it.

pub mod commands;
mod open_game;
mod posts;
mod recap;
mod result;
