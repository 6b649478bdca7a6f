//! The computer player. It is given one seat's [`View`](crate::rules::View), and so cannot see a secret.
//!
//! The functions that are compiled once for each instruction set, by `multiversion`, pass that
//! instruction set on only to the code that is inlined into them. This is why their callees, here
//! and in the rules, are marked `#[inline(always)]`.

pub mod baseline;
mod budget;
mod calibration;
mod chance;
mod evaluator;
mod features;
mod forced_win;
mod grading;
mod layers;
mod level;
mod lookup;
mod network;
mod playout;
mod position;
mod questions;
mod review;
mod reward;
mod search;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "trainer")]
pub mod train;
mod tree;

pub use budget::{Budget, TimeLimit};
pub use chance::ChanceDealer;
pub use features::Scope;
#[cfg(test)]
pub use grading::tests::analysis as sample_analysis;
#[cfg(feature = "bot")]
pub use grading::{Accuracy, Chances};
pub use grading::{Slip, percent};
pub use level::{Level, THINKING_TIME};
pub use network::Network;
pub use playout::random_playout;
pub use questions::{advise, advise_with, rank};
pub use review::{MoveAnalysis, REVIEW_BUDGET, Review};
pub use reward::reward;
pub use search::{RankedMove, Search};
