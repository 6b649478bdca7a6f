//! The computer as an opponent.

mod agreed_hints;
mod opponent;
mod start;
mod take_back;

pub use agreed_hints::{allow_hints, hint_terms};
pub use opponent::run_computer;
pub use start::{ComputerGame, play_computer, play_on, start_against_computer};
pub use take_back::{may_take_back, take_back};
