//! The moves that the expansions add, as everyone sees them.

use enumset::EnumSet;
use strum::{Display, EnumString, IntoStaticStr};

use crate::rules::components::{
    Card, Chamber, Conspiracy, Divinity, MilitaryToken, Mythology, Offering, Slot, Space, Token,
    Wonder,
};

/// A move of an expansion. The variants are named after the words of the game record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ExpansionMove {
    /// A whole turn: pay for a divinity of the Pantheon, spending these offerings.
    Activate(Divinity, EnumSet<Offering>),
    /// Choose the deck that the Divine Theater reveals.
    Deck(Mythology),
    /// Activate a divinity that the Gate or the Divine Theater has revealed.
    Invoke(Divinity),
    /// Mark the card whose symbol Nisaba copies.
    Snake(Card),
    /// Have Zeus discard the card in that slot, which may lie face down.
    Smite(Slot),
    Unbuild(Wonder),
    /// Put Minerva's pawn on that position of the track.
    Minerva(i8),
    /// Have Neptune remove a military token without effect.
    Drop(MilitaryToken),
    /// Have Neptune apply a military token.
    Apply(MilitaryToken),
    StealCard(Card),
    StealWonder(Wonder),
    PlaceCube(Chamber),
    /// From the first chamber to the second.
    MoveCube(Chamber, Chamber),
    RemoveCube(Chamber),
    /// Decline an optional choice, or give up a politician's remaining actions.
    Skip,
    /// Draw two conspiracies.
    Conspire,
    /// Put the conspiracy that was not kept back in the deck.
    Return(DeckEnd),
    Trigger(Conspiracy),
    /// Build a card for nothing, from the farthest row or from those left out.
    Seize(Card),
    /// Discard a free card for no coins.
    Scrap(Card),
    /// Take the opponent's card, which is named first, and give the other.
    Swap(Card, Card),
    /// From the first chamber to the second.
    MoveDecree(Chamber, Chamber),
    DestroyWonder(Wonder),
    /// Build the first card, and have the opponent build the second.
    Share(Card, Card),

    // What everyone sees of each `SecretMove`. These are never legal themselves.
    Enthroned(Mythology, Space),
    Topped,
    Kept,
    /// The conspiracy's place in its owner's row, from 0, and the card spent on it.
    Prepared(u8, Card),
    /// `None` if the token came from the box.
    Locked(Option<Token>),
}

/// Where a conspiracy goes back into the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DeckEnd {
    Top,
    Bottom,
}
