//! Playing a game: the private panels, making a move, resigning, and the picture of the table.

pub mod commands;
mod custom_id;
mod moves;
pub mod panels;
mod picture;
mod position;
mod request;
mod resigning;
mod taps;

pub use custom_id::{Look, Ply, Stamp, TableButton};
pub use moves::panel_for;
pub use picture::{draw_board, with_board_picture, with_pictures};
pub use position::{Position, Tap};
pub use taps::tapped;
