//! The public messages, each made from the present state of what it shows.

mod board;
mod invitation;
mod picture;
mod recap;
mod reminder;
mod result;

pub use board::{board, ruling_buttons};
pub use invitation::{invitation, moved, opening, thread_name};
pub use picture::{draw_board, illustrate};
pub use recap::log_line;
pub use reminder::reminder;
pub use result::result;
