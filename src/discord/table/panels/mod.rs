//! The private panels in which players look at a game and move, as pure functions of what they see.

mod buttons;
mod card;
mod choice;
mod context;
mod draft;
mod hand;
mod look;
mod price;
mod turn;
mod warning;

#[cfg(test)]
mod tests;

pub use buttons::board_buttons;
pub use card::card;
pub use context::PanelContext;
pub use draft::wonder;
pub use hand::hand;
pub use look::look;
pub use turn::{confirm, receipt};
