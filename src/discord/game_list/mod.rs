//! `/games`: a player's open games and invitations, and what can be done in each from anywhere.

pub mod commands;
mod custom_id;
mod game_panel;
mod list;
mod taps;

pub use custom_id::GameListButton;
pub use taps::tapped;
