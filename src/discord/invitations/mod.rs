//! Challenging someone, answering, and the posts with which a game begins.

mod actions;
pub mod commands;
mod custom_id;
mod messages;
mod posts;

pub use actions::{started, tapped};
pub use custom_id::InvitationButton;
