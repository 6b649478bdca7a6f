//! A game's public message: the board while it is played, and the result afterwards.
//!
//! It carries the buttons of most other features, so none of them may import it.

pub mod commands;
mod open_game;
mod recap;
mod result;

pub use open_game::board;
pub use recap::log_line;
pub use result::result;
