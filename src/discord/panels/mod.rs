//! The private panels in which players look at a game and move, as pure functions of what they see.

mod buttons;
mod card;
mod choice;
mod draft;
mod hand;
mod look;
mod seen;
mod turn;
mod warning;

#[cfg(test)]
pub(super) mod tests;

pub use buttons::board_buttons;
pub use card::{card, card_chains, card_headline};
pub use draft::wonder;
pub use hand::hand;
pub use look::look;
pub use seen::Seen;
pub use turn::{confirm, done};
