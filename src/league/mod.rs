//! The pure policy of leagues: who plays whom, when, and how they rank.
//!
//! It knows entrants only by their [`Seed`], and nothing of time, storage or Discord.

mod advance;
mod knockout;
mod pairing;
mod round_plan;
mod round_robin;
mod sheet;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
mod tournament;
mod wave;

pub use advance::Progress;
pub use pairing::{Basis, Bye, Decision, Outcome, Pairing, Round, Seed};
pub use sheet::{Cell, Dialect};
pub use standings::{Points, Standing};
pub use tournament::{Format, Tournament};
pub use wave::wave;

pub const FEWEST_ENTRANTS: usize = 2;
pub const MOST_ENTRANTS: usize = 64;
