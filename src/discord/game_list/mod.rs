//! A player's list of their open games.

mod actions;
pub mod commands;
mod custom_id;

pub use actions::tapped;
pub use custom_id::GameListButton;
