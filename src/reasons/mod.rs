//! Says why one move is worse than another, as facts that hold in the search's line of play after the
//! one and not after the other.
//!
//! It works from the mover's [`View`] alone, so it can advise in an open game.
//!
//! [`View`]: crate::rules::View

mod comparison;
mod forecast;
mod reason;

#[cfg(test)]
mod tests;

pub use comparison::reasons;
pub use forecast::Forecast;
pub use reason::{Component, Reason};
