//! Challenging someone, answering, and the posts with which a game begins.

mod actions;
mod codes;
pub mod commands;
mod custom_id;
mod invitation;
mod messages;
mod own_board;
mod posts;
mod rematch_offer;
mod started;
mod terms;

pub use actions::tapped;
pub use custom_id::{Chosen, InvitationButton};
pub use own_board::{BoardChoice, name_notice, prepare_board};
pub use started::started;
pub use terms::{game_terms, invitation_terms, terms};
