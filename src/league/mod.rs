//! The rules of leagues: who plays whom, in what order, how they rank, and what a ruling changes.
//!
//! It knows entrants only by their [`Seed`], and nothing of time, storage or Discord.

mod advance;
mod knockout;
mod opening;
mod pairing;
mod round_plan;
mod round_robin;
mod ruling;
mod spreadsheet;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
mod tournament;

pub use advance::Progress;
pub use opening::games_to_open;
pub use pairing::{Basis, Bye, Decision, Outcome, Pairing, Round, Seed};
pub use ruling::{GameProgress, Ruling, RulingError};
pub use spreadsheet::{Cell, Dialect};
pub use standings::{Points, Standing};
pub use tournament::{Format, Tournament};

pub const FEWEST_ENTRANTS: usize = 2;
pub const MOST_ENTRANTS: usize = 64;
