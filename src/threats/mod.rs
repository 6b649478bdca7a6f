//! Warns that a move hands the opponent a win. It works from the mover's [`View`] alone, and
//! guesses at nothing that they have not seen.
//!
//! [`View`]: crate::rules::View

mod gain;
mod known;
mod reach;
mod search;
mod sources;
mod threat;

#[cfg(test)]
mod tests;

pub use search::Lookout;
pub use threat::{Means, Route, Threat};
