//! The private panels in which players look at a game and move, as pure functions of what they see.

mod buttons;
mod card;
mod card_facts;
mod choice;
mod context;
mod controls;
mod draft;
mod hand;
mod look;
mod memory;
mod offer;
mod pantheon;
mod parts;
mod placement;
mod price;
mod prospects;
mod senate;
mod senate_text;
mod tips;
mod turn;
mod warning;
mod wording;

#[cfg(test)]
mod tests;

pub use buttons::board_buttons;
pub use card::card;
pub use context::PanelContext;
pub use draft::wonder;
pub use hand::{below_pictures, hand, second_part, text_for_picture};
pub use look::look;
pub use turn::{confirm, has_drawn_unseen, receipt};
