//! Challenging someone, answering, and the posts with which a game begins.

mod actions;
pub mod commands;
mod custom_id;
mod invitation;
mod messages;
mod posts;
mod terms;

pub use actions::{started, tapped};
pub use custom_id::InvitationButton;
pub use terms::{game_terms, terms};
