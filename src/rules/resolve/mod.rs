//! Carries out moves.
//!
//! [`Resolution`] has the rules that every game shares. It is generic over an agenda, which is where
//! it puts the work that an effect leaves for later:
//!
//! - In the base game that is at most one choice. `base_game` runs a move with nothing more, and
//!   the expansions' branches are compiled out of it, which keeps the computer's search fast.
//! - With expansions it is a stack, because effects nest. `full_game` runs the stack, and
//!   `pantheon`, `senate`, `conspiracies` and `possessions` have the effects.

mod agenda;
mod base_game;
mod conspiracies;
mod effects;
mod full_game;
mod pantheon;
mod possessions;
mod resolution;
mod senate;
mod turns;

pub use agenda::Stack;
pub(super) use resolution::{FullResolution, Resolution};
