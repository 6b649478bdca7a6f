//! The kinds of decision.

use super::{Choice, Outcome};
use crate::rules::components::Colour;

/// The decision that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Pick one of the wonders on offer.
    Draft,
    /// Take a free card, or make one of the turns that an expansion adds.
    Turn,
    /// Take a progress token from the board, for a pair of symbols.
    Token,
    /// Keep one of the three tokens that the Great Library drew.
    Library,
    /// Destroy one of the opponent's cards of that colour.
    Destroy(Colour),
    /// Build a card of the discard pile.
    Revive,
    /// Say who begins the age just laid out.
    Start,
    /// None: the game has ended.
    Over(Outcome),
    /// A choice that an expansion raises. Its details are not part of the public interface.
    Expansion(Choice),
}
