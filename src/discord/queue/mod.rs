//! Finding an opponent: the queue of all servers, blocking, and the list of a server's open seats.

mod actions;
mod blocking;
pub mod commands;
mod custom_id;
mod open_seats;
mod panel;
mod posts;
mod refusals;

pub use actions::{tapped, with_place_in_queue};
pub use blocking::block_button;
pub use custom_id::QueueButton;
