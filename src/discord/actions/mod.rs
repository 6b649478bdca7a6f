//! What commands and taps do. Each action calls the service and returns the private answer.

pub mod computer;
pub mod forgetting;
pub mod game_list;
pub mod history;
pub mod invitation;
pub mod lateness;
pub mod league;
pub mod resignation;
pub mod review;
pub mod settings;
pub mod standings;
pub mod table;
