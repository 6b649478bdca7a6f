//! The computer player. It is given a [`State`](crate::rules::State), and so cannot see a secret.

pub mod baseline;
mod budget;
mod calibration;
mod chance;
mod combination;
mod facts;
mod features;
mod layers;
mod level;
mod network;
mod playout;
mod review;
mod search;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "trainer")]
pub mod train;
mod tree;

pub use budget::{Budget, TimeLimit};
pub use chance::Draw;
pub use level::{Level, THINKING_TIME};
pub use network::Network;
pub use playout::random_playout;
pub use review::{REVIEW_BUDGET, Review, Verdict};
pub use search::{Advice, Search, advise};

use crate::rules::{Outcome, Seat};

/// What a result is worth to a seat: 1, 0, or a half if the victory is shared.
pub fn worth(outcome: Outcome, seat: Seat) -> f32 {
    outcome
        .winner
        .map_or(0.5, |winner| f32::from(winner == seat))
}
