//! The computer as an opponent and as an adviser.

mod analysis;
mod opponent;
mod start;

pub use analysis::{Hint, Reviewed, hint, review};
pub use opponent::run_computer;
pub use start::{ComputerGame, play_computer, start_against_computer};
