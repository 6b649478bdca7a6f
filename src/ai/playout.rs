//! Uniformly random games.

use multiversion::multiversion;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::chance::{ChanceDealer, unseen_bits};
use crate::rules::{
    Age, Back, Card, Dealer, Outcome, Slot, Slots, State, Table, Token, Wonder, below,
};

const BACKS: [Back; 4] = [
    Back::Age(Age::I),
    Back::Age(Age::II),
    Back::Age(Age::III),
    Back::Guild,
];

/// More than any pile holds, and a power of two, so that indexing modulo it needs no bounds check.
const PILE_CAPACITY: usize = 32;

/// Plays uniformly random moves to the end of the game. There is no result only for a spectator's
/// state in which the Great Library's choice is due.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn random_playout(mut state: State, seed: u64) -> Option<Outcome> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut piles = Piles::new(state.table(), rng.fork());
    state.play_randomly(&mut rng, &mut piles, |_| true);
    state.table().outcome()
}

/// The unseen cards by their backs. Over a whole game, keeping piles is quicker than making a
/// [`ChanceDealer`] for every move.
struct Piles {
    cards: [[Card; PILE_CAPACITY]; BACKS.len()],
    sizes: [usize; BACKS.len()],
    rng: Xoshiro256PlusPlus,
}

impl Piles {
    #[inline(always)]
    fn new(table: &Table, rng: Xoshiro256PlusPlus) -> Piles {
        let mut piles = Piles {
            cards: [[Card::Altar; PILE_CAPACITY]; BACKS.len()],
            sizes: BACKS.map(|back| table.unseen(back).len()),
            rng,
        };
        for (pile, back) in piles.cards.iter_mut().zip(BACKS) {
            let (cards, mut unseen) = unseen_bits(table, back);
            if unseen & (unseen + 1) == 0 {
                // The unseen cards are consecutive, as they are for an age that has not begun.
                let size = unseen.count_ones() as usize;
                pile[..size].copy_from_slice(&cards[..size]);
                continue;
            }
            for index in &mut pile[..unseen.count_ones() as usize] {
                *index = cards[unseen.trailing_zeros() as usize];
                unseen &= unseen - 1;
            }
        }
        piles
    }

    fn draw(&mut self) -> ChanceDealer {
        ChanceDealer::new(self.rng.next_u64(), 0)
    }
}

impl Dealer for Piles {
    fn second_offer(&mut self, table: &Table) -> [Wonder; 4] {
        self.draw().second_offer(table)
    }

    fn guild_slots(&mut self) -> Slots {
        self.draw().guild_slots()
    }

    #[inline(always)]
    fn card(&mut self, table: &Table, slot: Slot) -> Card {
        let back = match table.structure().back(slot) {
            Back::Age(age) => age as usize,
            _ => BACKS.len() - 1,
        };
        let (pile, size) = (&mut self.cards[back], &mut self.sizes[back]);
        let index = below(*size, self.rng.next_u32());
        *size -= 1;
        let last = pile[*size % PILE_CAPACITY];
        std::mem::replace(&mut pile[index % PILE_CAPACITY], last)
    }

    fn box_tokens(&mut self, table: &Table) -> [Token; 3] {
        self.draw().box_tokens(table)
    }
}
