//! Deals for the search, from what the table has not seen.

use arrayvec::ArrayVec;
use enumset::EnumSet;
use rand::{Rng, RngExt};
use strum::VariantArray;

use crate::rules::{Back, Card, Dealer, Move, Seat, Slot, Slots, State, Table, Token, Wonder};

/// For each size of pile, a step that reaches every place once and spreads the first few widely.
const STRIDES: [u32; 24] = [
    1, 1, 1, 1, 1, 2, 1, 3, 3, 4, 3, 4, 5, 5, 5, 4, 7, 7, 7, 7, 7, 8, 9, 9,
];

/// One of the equally likely ways in which a move can turn out.
///
/// For any salt, the numbers from 0 up to the count of outcomes give every outcome once, so the
/// solver enumerates and the search samples with the same dealer.
pub struct Draw {
    salt: u64,
    number: u32,
    shift: u32,
    outcomes: u32,
}

impl Draw {
    /// The dealer of that outcome.
    pub(super) fn new(salt: u64, number: u32) -> Draw {
        Draw {
            salt,
            number,
            shift: 0,
            outcomes: 1,
        }
    }

    /// The start of a game, with tokens and wonders drawn by the salt.
    pub fn opening(salt: u64) -> State {
        let mut draw = Draw::new(salt, 0);
        State::new(draw.several(EnumSet::all()), draw.several(EnumSet::all()))
    }

    /// Plays a legal move to its outcome of that number, and returns how many outcomes it has.
    pub fn play(state: &mut State, mv: Move, salt: u64, number: u32) -> u32 {
        let mut draw = Draw::new(salt, number);
        state.play_unchecked(mv, &mut draw, &mut |_| {});
        draw.outcomes
    }

    /// Reads the outcome's number as digits, each shifted by those before so that all vary early.
    #[inline(always)]
    fn below(&mut self, size: usize) -> usize {
        let (stride, size) = (STRIDES[size], size as u32);
        self.salt = scramble(self.salt);
        self.outcomes = self.outcomes.saturating_mul(size);
        let start = ((self.salt >> 32) * u64::from(size)) >> 32;
        if self.number == 0 && self.shift == 0 {
            return start as usize;
        }
        self.shift += self.number % size;
        self.number /= size;
        ((start as u32 + self.shift * stride) % size) as usize
    }

    /// Draws that many different items from a pile.
    #[inline(always)]
    fn several<T, const N: usize>(&mut self, pile: impl IntoIterator<Item = T>) -> [T; N] {
        let mut pile: ArrayVec<T, { Slot::COUNT }> = pile.into_iter().collect();
        std::array::from_fn(|_| pile.swap_remove(self.below(pile.len())))
    }
}

impl Dealer for Draw {
    fn second_offer(&mut self, table: &Table) -> [Wonder; 4] {
        self.several(!table.drafted_wonders())
    }

    fn guild_slots(&mut self) -> Slots {
        self.several::<_, 3>(Slots::ALL).into_iter().collect()
    }

    #[inline(always)]
    fn card(&mut self, table: &Table, slot: Slot) -> Card {
        let (cards, mut pile) = unseen_bits(table, table.structure().back(slot));
        for _ in 0..self.below(pile.count_ones() as usize) {
            pile &= pile - 1;
        }
        cards[pile.trailing_zeros() as usize]
    }

    fn box_tokens(&mut self, table: &Table) -> [Token; 3] {
        let [first, second] = Seat::BOTH.map(|seat| table.city(seat).tokens());
        let boxed: ArrayVec<Token, 10> = (!(table.tokens() | first | second)).iter().collect();
        // Order does not matter. Of five in a ring, any three are one or two steps apart.
        let hand = self.below(10);
        let (start, step) = (hand % 5, 1 + hand / 5);
        std::array::from_fn(|place| boxed[(start + place * step) % 5])
    }
}

/// The cards from the first with that back on, and a bit for each of them that has it and is
/// unseen. The cards of one back are neighbours, so they fit one word.
#[inline(always)]
pub fn unseen_bits(table: &Table, back: Back) -> (&'static [Card], u32) {
    let first = back.cards().as_repr().trailing_zeros();
    let bits = table.unseen(back).as_repr() >> first;
    (&Card::VARIANTS[first as usize..], bits as u32)
}

/// Noise with which the highest of some logits is a draw from their softmax.
pub fn gumbel(rng: &mut impl Rng) -> f32 {
    -(-rng.random_range(f32::MIN_POSITIVE..1.0).ln()).ln()
}

/// The next number of a SplitMix64 sequence.
#[inline]
pub fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
