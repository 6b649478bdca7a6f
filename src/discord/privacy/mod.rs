//! Erasing a player's data at their request.

mod actions;
pub mod commands;
mod custom_id;
mod posts;

pub use actions::tapped;
pub use custom_id::PrivacyButton;
