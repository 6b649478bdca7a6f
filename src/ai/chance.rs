//! Decides chance events for the search, by drawing from what the table has not seen.

use arrayvec::ArrayVec;
use rand::{Rng, RngExt};
use strum::VariantArray;

use crate::rules::{
    Back, Card, Dealer, Draws, Move, RuleSet, Slot, Slots, State, Table, Token, Wonder,
};

/// Deals one of the equally likely outcomes of a move, chosen by its number.
///
/// For any seed, the numbers from 0 up to the count of outcomes give every outcome once, so the
/// solver enumerates and the search samples with the same dealer.
pub struct ChanceDealer(Draws);

impl ChanceDealer {
    /// The dealer of that outcome.
    pub(super) fn new(seed: u64, number: u32) -> ChanceDealer {
        ChanceDealer(Draws::new(seed, number))
    }

    /// The start of a game, with tokens and wonders drawn by the seed.
    pub fn opening(seed: u64) -> State {
        let mut dealer = ChanceDealer::new(seed, 0);
        State::new(
            dealer.several(RuleSet::BASE.tokens()),
            dealer.several(RuleSet::BASE.wonders()),
        )
    }

    /// Plays a legal move to its outcome of that number, and returns how many outcomes it has.
    pub fn play(state: &mut State, mv: Move, seed: u64, number: u32) -> u32 {
        let mut dealer = ChanceDealer::new(seed, number);
        state.play_unchecked(mv, &mut dealer, &mut |_| {});
        dealer.0.outcomes()
    }

    /// Draws that many different items from a pile.
    #[inline(always)]
    fn several<T, const N: usize>(&mut self, pile: impl IntoIterator<Item = T>) -> [T; N] {
        let mut pile: ArrayVec<T, { Slot::COUNT }> = pile.into_iter().collect();
        std::array::from_fn(|_| pile.swap_remove(self.0.below(pile.len())))
    }
}

impl Dealer for ChanceDealer {
    fn second_offer(&mut self, table: &Table) -> [Wonder; 4] {
        self.several(RuleSet::BASE.wonders() - table.drafted_wonders())
    }

    fn guild_slots(&mut self) -> Slots {
        self.several::<_, 3>(Slots::ALL).into_iter().collect()
    }

    #[inline(always)]
    fn card(&mut self, table: &Table, slot: Slot) -> Card {
        let (cards, mut pile) = unseen_bits(table, table.structure().back(slot));
        for _ in 0..self.0.below(pile.count_ones() as usize) {
            pile &= pile - 1;
        }
        cards[pile.trailing_zeros() as usize]
    }

    fn box_tokens(&mut self, table: &Table) -> [Token; 3] {
        let boxed: ArrayVec<Token, 10> = table.boxed_tokens().iter().collect();
        // There are ten ways to choose three tokens of five. With the five in a ring, each way is a
        // first token and a step of one or two.
        let hand = self.0.below(10);
        let (start, step) = (hand % 5, 1 + hand / 5);
        std::array::from_fn(|index| boxed[(start + index * step) % 5])
    }
}

/// The unseen cards with that back, as a slice of cards and a mask of the indices in it. The cards
/// of one back are consecutive variants, so the mask fits in 32 bits.
#[inline(always)]
pub fn unseen_bits(table: &Table, back: Back) -> (&'static [Card], u32) {
    let first = back.cards().as_repr().trailing_zeros();
    let bits = table.unseen(back).as_repr() >> first;
    (&Card::VARIANTS[first as usize..], bits as u32)
}

/// Gumbel noise: adding it to logits and taking the largest samples from their softmax.
pub fn gumbel(rng: &mut impl Rng) -> f32 {
    -(-rng.random_range(f32::MIN_POSITIVE..1.0).ln()).ln()
}
