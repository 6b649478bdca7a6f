//! Puzzles: finding them in self-play, the ones that ship, and judging a solver's moves. It knows
//! nothing of storage or Discord.

mod collection;
mod definition;
mod difficulty;
mod examination;
mod finder;
mod proof;
mod solving;
mod split;
#[cfg(test)]
mod tests;

pub use collection::Collection;
pub use definition::{Answer, Puzzle, Theme};
pub use examination::from_mistake;
pub use finder::{Mix, find_in_game};
pub use solving::{Verdict, judge, solved};
