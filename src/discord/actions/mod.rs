//! What commands and taps do. Each action calls the service and returns the private answer.

pub mod game_list;
pub mod invitation;
pub mod lateness;
pub mod resignation;
pub mod table;
