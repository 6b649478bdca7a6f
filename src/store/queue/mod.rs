//! The queue of all servers: who is looking for an opponent, who has blocked whom, and who has
//! abandoned games.

pub mod abandonments;
pub mod blocks;
pub mod search;
pub mod seeks;
