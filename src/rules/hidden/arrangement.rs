//! Finds ways in which face-down cards can lie, given what a player believes about them.

use enumset::{EnumSet, EnumSetType};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::belief::{Belief, FaceDownCards};
use super::{Draws, Guesser};
use crate::rules::components::Seat;

impl<T: EnumSetType, const N: usize> Belief<T, N> {
    /// One way for the cards to lie. It is always the same one, and says nothing of the true one.
    pub(in crate::rules) fn arrangement(&self) -> [T; N] {
        let cards = self.try_arrangement();
        cards.expect("the true arrangement fits the belief")
    }

    /// Guesses the card at a position, and from then on takes it as seen.
    pub(in crate::rules) fn guess(&mut self, position: usize, draws: &mut Draws) {
        if self.known(position).is_some() {
            return;
        }
        let possible = self.possible_at(position);
        let places = |card| {
            self.candidates
                .iter()
                .filter(|it| it.contains(card))
                .count()
        };
        // A card that the player put back, and the opponent then drew, is in one of two places. It
        // is far likelier to be here than a card that can be anywhere.
        let mut cards = possible.iter();
        let traced = cards.find(|&card| 2 * places(card) < possible.len());
        let mut card = draws.one((possible - EnumSet::from_iter(traced)).iter());
        if let Some(traced) = traced
            && draws.below(places(traced)) == 0
        {
            card = traced;
        }
        self.see(position, card);
    }

    /// Guesses every card. A deal that leaves some position without a card is begun again, which
    /// happens only for a card that is known to be in one of a few places.
    pub(in crate::rules) fn guess_all(&mut self, rng: &mut impl Rng) {
        let mut deal = || {
            let (mut dealt, mut left) = (self.candidates, EnumSet::<T>::all());
            for candidates in &mut dealt {
                let card = (*candidates & left).iter().choose(rng)?;
                (*candidates, left) = (EnumSet::only(card), left - card);
            }
            Some(dealt)
        };
        self.candidates = loop {
            if let Some(dealt) = deal() {
                break dealt;
            }
        };
    }

    /// The candidates for a position that leave a card for every other position.
    fn possible_at(&self, position: usize) -> EnumSet<T> {
        let cards = self.arrangement();
        let is_possible = |&(card, others): &(T, EnumSet<T>)| {
            // Exchanging the two cards nearly always works, and is far quicker to try.
            others.contains(cards[position]) || {
                let mut supposed = *self;
                supposed.see(position, card);
                supposed.try_arrangement().is_some()
            }
        };
        let placed = cards.into_iter().zip(self.candidates);
        let candidates = placed.filter(|&(card, _)| self.candidates[position].contains(card));
        candidates
            .filter(is_possible)
            .map(|(card, _)| card)
            .collect()
    }

    fn try_arrangement(&self) -> Option<[T; N]> {
        let (mut cards, mut used) = ([None; N], EnumSet::empty());
        for position in 0..N {
            // Nearly always a card is free, and no other has to move.
            if let Some(card) = (self.candidates[position] - used).iter().next() {
                (cards[position], used) = (Some(card), used | card);
            } else if !self.fill(position, &mut cards, &mut used, &mut EnumSet::empty()) {
                return None;
            }
        }
        Some(cards.map(|card| card.expect("every position was filled")))
    }

    /// Gives a position a card, if need be by moving others: Kuhn's algorithm for a matching.
    #[cold]
    fn fill(
        &self,
        position: usize,
        cards: &mut [Option<T>; N],
        used: &mut EnumSet<T>,
        tried: &mut EnumSet<T>,
    ) -> bool {
        let candidates = self.candidates[position];
        let unused = (candidates - *used).iter().next();
        let found = unused.or_else(|| {
            candidates.iter().find(|&card| {
                let holder = cards.iter().position(|&it| it == Some(card));
                tried.insert(card) && holder.is_some_and(|it| self.fill(it, cards, used, tried))
            })
        });
        used.extend(found);
        cards[position] = found.or(cards[position]);
        found.is_some()
    }
}

impl<T: EnumSetType, const N: usize> FaceDownCards<T, N> {
    /// Cards as one seat imagines them. Its opponent knows them all, and so can name any in a move.
    pub(super) fn imagined(seat: Seat, belief: Belief<T, N>, cards: [T; N]) -> Self {
        let mut beliefs = [belief; 2];
        beliefs[seat.other()] = Belief::certain(cards);
        FaceDownCards { cards, beliefs }
    }

    /// Shows a card to the seat that draws it. In an imagined game it is first guessed, unless
    /// only the opponent gets to see it.
    pub(super) fn draw(&mut self, seat: Seat, position: usize, guesser: &mut Option<Guesser>) {
        if let Some(guesser) = guesser.as_mut().filter(|guesser| guesser.seat == seat) {
            self.guess(seat, position, &mut guesser.draws);
        }
        self.show(seat, position);
    }

    /// Puts a guess at a position, which the imagining seat then knows.
    pub(super) fn guess(&mut self, seat: Seat, position: usize, draws: &mut Draws) {
        let mut belief = self.beliefs[seat];
        if belief.known(position).is_none() {
            belief.guess(position, draws);
            *self = FaceDownCards::imagined(seat, belief, belief.arrangement());
        }
    }
}
