//! Moves and their results, as data.

mod action;
mod event;
mod expansion_event;
mod expansion_move;
mod illegal;
mod kinds;
mod list;
mod notation;

pub use action::{Action, SecretMove};
pub use event::{Event, Income, Loss};
pub use expansion_event::ExpansionEvent;
pub use expansion_move::{DeckEnd, ExpansionMove};
pub use illegal::{BrokenRule, IllegalMove};
pub use kinds::Move;
pub use list::Moves;
pub use notation::ParseMoveError;
