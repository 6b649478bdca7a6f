//! Uniformly random games.

use multiversion::multiversion;
use rand::Rng;

use super::chance::Draw;
use crate::rules::{
    Age, Back, Card, Dealer, Outcome, Slot, Slots, State, Table, Token, Wonder, below,
};

const BACKS: [Back; 4] = [
    Back::Age(Age::I),
    Back::Age(Age::II),
    Back::Age(Age::III),
    Back::Guild,
];

/// Plays uniformly random moves to the end of the game. There is no result only for a spectator's
/// state in which the Great Library's choice is due.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn random_playout<R: Rng>(mut state: State, rng: &mut R) -> Option<Outcome> {
    let mut piles = Piles::new(state.table(), rng);
    while let Some(mv) = state.random_move(piles.rng) {
        state.play_unchecked(mv, &mut piles, &mut |_| {});
    }
    state.table().outcome()
}

/// The unseen cards by their backs. For a whole game, piles are quicker than a [`Draw`] a move.
struct Piles<'a, R> {
    cards: [[Card; 32]; BACKS.len()],
    sizes: [usize; BACKS.len()],
    rng: &'a mut R,
}

impl<'a, R: Rng> Piles<'a, R> {
    #[inline(always)]
    fn new(table: &Table, rng: &'a mut R) -> Self {
        let mut piles = Piles {
            cards: [[Card::Altar; 32]; BACKS.len()],
            sizes: BACKS.map(|back| table.unseen(back).len()),
            rng,
        };
        for (pile, back) in piles.cards.iter_mut().zip(BACKS) {
            for (place, card) in pile.iter_mut().zip(table.unseen(back)) {
                *place = card;
            }
        }
        piles
    }

    fn draw(&mut self) -> Draw {
        Draw::new(self.rng.next_u64(), 0)
    }
}

impl<R: Rng> Dealer for Piles<'_, R> {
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
            Back::Guild => BACKS.len() - 1,
        };
        let (pile, size) = (&mut self.cards[back], &mut self.sizes[back]);
        let place = below(*size, self.rng.next_u32());
        *size -= 1;
        let last = pile[*size];
        std::mem::replace(&mut pile[place], last)
    }

    fn box_tokens(&mut self, table: &Table) -> [Token; 3] {
        self.draw().box_tokens(table)
    }
}
