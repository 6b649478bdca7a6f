//! Learning from the computer: reviews of finished games, rankings of moves, and accuracy.
//!
//! None of it is given for an open game between people, unless both have agreed on hints.

mod accuracy;
mod ranking;
mod review;

pub use accuracy::{GameAccuracy, accuracy_over_time};
pub use ranking::{Ranking, hint, rank};
pub use review::{Decision, ReviewedGame, latest_game, review};
