//! The rules of leagues: who plays whom, in what order, how they rank, and what a ruling changes.
//!
//! It knows entrants only by their [`Seed`], and nothing of time, storage or Discord.

mod advance;
mod bracket;
mod divisions;
mod knockout;
mod match_progress;
mod matches;
mod opening;
mod pairing;
mod points;
mod promotion;
mod reinstatement;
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
pub use bracket::BracketSlot;
pub use divisions::divide_evenly;
pub use matches::Match;
pub use opening::games_to_open;
pub use pairing::{Basis, Bye, Decision, Division, Leg, Outcome, Pairing, Round, Seed};
pub use points::Points;
pub use promotion::{Movement, Placing, next_order};
pub use ruling::{GameProgress, Ruling, RulingError};
pub use spreadsheet::{Cell, Dialect};
pub use standings::Standing;
pub use tournament::{Format, MatchLength, Tournament};

pub const FEWEST_ENTRANTS: usize = 2;
pub const MOST_ENTRANTS: usize = 64;
