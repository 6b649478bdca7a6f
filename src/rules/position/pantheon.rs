//! What everyone can see of Pantheon's board, decks and tokens.

use std::ops::Range;

use enumset::EnumSet;
use strum::VariantArray;

use crate::rules::components::{
    Card, CardToken, Divinity, Mythology, Offering, Seat, Slot, Slots, Space, Token,
};

const MYTHOLOGIES: usize = Mythology::VARIANTS.len();

/// What lies on a space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SpaceContent {
    #[default]
    Empty,
    /// A divinity that was placed in age I. `card` is its position, as [`Pantheon::deck`] counts.
    FaceDown {
        card: u8,
        placed_by: Seat,
    },
    FaceUp(Divinity),
}

/// What one player has gained through Pantheon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Holdings {
    /// The divinities activated.
    pub divinities: EnumSet<Divinity>,
    /// The number of tokens of each mythology.
    pub mythology_tokens: [u8; MYTHOLOGIES],
    /// The offerings not yet spent.
    pub offerings: EnumSet<Offering>,
    /// The coins left on Astarte.
    pub protected_coins: u8,
    /// The opponent's card whose symbol Nisaba copies.
    pub snake: Option<Card>,
}

/// Pantheon's part of the table. In a game without Pantheon it stays empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pantheon {
    /// Indexed by [`Space`].
    pub spaces: [SpaceContent; Space::VARIANTS.len()],
    pub holdings: [Holdings; 2],
    /// The progress tokens that lie on Enki while he is revealed.
    pub enki_tokens: EnumSet<Token>,
    /// The divinities that the Gate or the Divine Theater is showing.
    pub shown: EnumSet<Divinity>,
    /// The tokens that still lie on cards, by rising slot.
    pub card_tokens: [Option<(Slot, CardToken)>; 5],
    /// How many cards have left each deck.
    taken: [u8; MYTHOLOGIES],
}

impl Pantheon {
    /// The positions of the cards that are still in a deck, top first.
    ///
    /// A position names a face-down divinity without telling which it is. The five decks share the
    /// positions 0 to 14, three each, and a card that leaves its deck keeps its position.
    pub fn deck(&self, mythology: Mythology) -> Range<usize> {
        let start = mythology as usize * Mythology::DIVINITIES_EACH;
        start + usize::from(self.taken[mythology as usize])..start + Mythology::DIVINITIES_EACH
    }

    /// The positions of the top two cards of a deck, or of as many as it has.
    pub fn top_two(&self, mythology: Mythology) -> Range<usize> {
        let deck = self.deck(mythology);
        deck.start..deck.end.min(deck.start + 2)
    }

    pub fn empty_spaces(&self) -> impl Iterator<Item = Space> {
        let spaces = Space::VARIANTS.iter().copied();
        spaces.filter(|&space| self.spaces[space as usize] == SpaceContent::Empty)
    }

    /// The divinities that can be activated.
    pub fn face_up(&self) -> impl Iterator<Item = (Space, Divinity)> {
        let spaces = Space::VARIANTS.iter().zip(self.spaces);
        spaces.filter_map(|(&space, content)| match content {
            SpaceContent::FaceUp(divinity) => Some((space, divinity)),
            _ => None,
        })
    }

    pub fn space_of(&self, divinity: Divinity) -> Option<Space> {
        let found = self.face_up().find(|&(_, it)| it == divinity);
        found.map(|(space, _)| space)
    }

    /// The mythology of the card at a position, which its back shows.
    pub fn mythology_at(position: u8) -> Mythology {
        Mythology::VARIANTS[usize::from(position) / Mythology::DIVINITIES_EACH]
    }

    /// The token that lies on the card in a slot.
    pub fn token_on(&self, slot: Slot) -> Option<CardToken> {
        let mut tokens = self.card_tokens.into_iter().flatten();
        tokens.find_map(|(it, token)| (it == slot).then_some(token))
    }

    /// The mythology tokens that a seat holds, with repeats.
    pub fn mythology_tokens(&self, seat: Seat) -> impl Iterator<Item = Mythology> {
        let counts = Mythology::VARIANTS
            .iter()
            .zip(self.holdings[seat].mythology_tokens);
        counts.flat_map(|(&mythology, count)| std::iter::repeat_n(mythology, count.into()))
    }

    /// Takes the top card out of a deck, and returns its position.
    pub(in crate::rules) fn take_top(&mut self, mythology: Mythology) -> usize {
        let top = self.deck(mythology).start;
        self.taken[mythology as usize] += 1;
        top
    }

    /// Takes the token off the highest of these slots that has one.
    pub(in crate::rules) fn take_token(&mut self, slots: Slots) -> Option<CardToken> {
        let mut tokens = self.card_tokens.iter_mut().rev();
        let taken = tokens.find_map(|it| it.take_if(|(slot, _)| slots.contains(*slot)));
        taken.map(|(_, token)| token)
    }
}
