//! Moves and their results, as data.

mod event;
mod illegal;
mod kinds;
mod list;
mod notation;

pub use event::{Event, Income, Loss};
pub use illegal::IllegalMove;
pub use kinds::Move;
pub use list::Moves;
pub use notation::ParseMoveError;
