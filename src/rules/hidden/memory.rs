//! What one player has been shown in private.

use enumset::EnumSet;

use super::belief::Belief;
use crate::rules::components::{Card, Conspiracy, Divinity, Token};

/// All that one player knows beyond the [`Table`](crate::rules::Table). It is made only from what
/// that player was shown, and has no `Debug` form, so that a log cannot leak it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Memory {
    /// By the positions that `Pantheon::deck` gives.
    pub divinities: Belief<Divinity, { Divinity::IN_DECKS }>,
    /// By the positions that `Senate::conspiracies` gives.
    pub conspiracies: Belief<Conspiracy, { Conspiracy::COUNT }>,
    /// The cards that Treason or the Statue of Liberty has shown to be left out of their ages.
    pub left_out: EnumSet<Card>,
    /// The tokens of which one was locked in the box; empty if none was.
    pub locked_token: EnumSet<Token>,
    /// The tokens of the box from which this player is choosing now.
    pub offered_tokens: EnumSet<Token>,
}
