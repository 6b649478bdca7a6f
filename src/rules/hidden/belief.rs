//! What a player can tell about a set of face-down cards.

use enumset::{EnumSet, EnumSetType};

use crate::rules::components::Seat;

/// For each position that a face-down card can have, the cards that may be there as far as one
/// player knows. The true card is always among them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Belief<T: EnumSetType, const N: usize> {
    pub(super) candidates: [EnumSet<T>; N],
}

impl<T: EnumSetType, const N: usize> Belief<T, N> {
    pub(in crate::rules) fn new(candidates: impl FnMut(usize) -> EnumSet<T>) -> Self {
        Belief {
            candidates: std::array::from_fn(candidates),
        }
    }

    /// The belief of a player who has seen every card.
    pub(in crate::rules) fn certain(cards: [T; N]) -> Self {
        Belief::new(|position| EnumSet::only(cards[position]))
    }

    /// The cards that may be at that position.
    pub fn candidates(&self, position: usize) -> EnumSet<T> {
        self.candidates[position]
    }

    /// The positions at which that card may be.
    pub fn positions_of(&self, card: T) -> impl Iterator<Item = usize> {
        (0..N).filter(move |&position| self.candidates[position].contains(card))
    }

    /// The cards whose position the player knows.
    pub fn located(&self) -> EnumSet<T> {
        (0..N).filter_map(|position| self.known(position)).collect()
    }

    /// The card at that position, if the player has seen it or can work it out.
    pub fn known(&self, position: usize) -> Option<T> {
        let candidates = self.candidates[position];
        candidates.iter().next().filter(|_| candidates.len() == 1)
    }

    /// Notes that the player sees this card, and whatever follows from that by elimination.
    pub(in crate::rules) fn see(&mut self, position: usize, card: T) {
        self.candidates[position] = EnumSet::only(card);
        for other in (0..N).filter(|&other| other != position) {
            if self.candidates[other].remove(card)
                && let Some(only) = self.known(other)
            {
                self.see(other, only);
            }
        }
        if let Some((position, card)) = self.card_with_one_place_left() {
            self.see(position, card);
        }
    }

    /// A card that is not yet known, but has been ruled out at every position except one.
    fn card_with_one_place_left(&self) -> Option<(usize, T)> {
        let (mut somewhere, mut in_several) = (EnumSet::empty(), EnumSet::empty());
        for candidates in self.candidates {
            in_several |= somewhere & candidates;
            somewhere |= candidates;
        }
        let mut unknown = (0..N).zip(self.candidates).filter(|(_, it)| it.len() > 1);
        unknown.find_map(|(position, it)| Some((position, (it - in_several).iter().next()?)))
    }

    pub(in crate::rules) fn forget(&mut self, position: usize) {
        self.candidates[position] = EnumSet::all();
    }

    /// Notes that the opponent may have exchanged these two cards.
    pub(super) fn mix(&mut self, first: usize, second: usize) {
        let either = self.candidates[first] | self.candidates[second];
        (self.candidates[first], self.candidates[second]) = (either, either);
    }
}

/// Face-down cards as they really lie, with what each player believes about them.
#[derive(Clone, PartialEq, Eq)]
pub struct FaceDownCards<T: EnumSetType, const N: usize> {
    pub(super) cards: [T; N],
    pub(super) beliefs: [Belief<T, N>; 2],
}

impl<T: EnumSetType, const N: usize> FaceDownCards<T, N> {
    /// Shows a card to one player.
    pub fn show(&mut self, seat: Seat, position: usize) {
        if self.beliefs[seat].known(position).is_none() {
            self.beliefs[seat].see(position, self.cards[position]);
        }
    }

    /// Shows a card to both players, and returns it.
    pub fn reveal(&mut self, position: usize) -> T {
        for seat in Seat::BOTH {
            self.show(seat, position);
        }
        self.cards[position]
    }

    /// Exchanges a card with the one at that position, in sight of both players.
    pub fn move_openly(&mut self, card: T, position: usize) {
        let from = self.position_of(card);
        self.cards.swap(from, position);
        for belief in &mut self.beliefs {
            belief.candidates.swap(from, position);
        }
    }

    /// A player has looked at the cards at `first` and after it, and puts this one first. The
    /// opponent does not see whether the two have changed places.
    pub fn choose_first(&mut self, seat: Seat, card: T, first: usize) {
        let from = self.position_of(card);
        self.cards.swap(from, first);
        self.beliefs[seat].candidates.swap(from, first);
        self.beliefs[seat.other()].mix(first, first + 1);
    }

    /// Moves the card at that position behind all the others, in sight of both players.
    pub fn move_to_end(&mut self, position: usize) {
        self.cards[position..].rotate_left(1);
        for belief in &mut self.beliefs {
            belief.candidates[position..].rotate_left(1);
        }
    }

    pub fn position_of(&self, card: T) -> usize {
        let position = self.cards.iter().position(|&it| it == card);
        position.expect("every card has a position")
    }
}
