//! A dealer that was written before the expansions, and so draws from all variants, deals a base game.

use enumset::EnumSetType;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::prelude::*;
use crate::rules::{Dealer, RuleSet, Slot, State};

/// Without a generator, it always deals the last variants, which are the expansions'.
struct FromAllVariants(Option<ChaCha8Rng>);

impl FromAllVariants {
    fn draw<T: EnumSetType, const N: usize>(&mut self, from: EnumSet<T>) -> [T; N] {
        let mut pile = Vec::from_iter(from);
        if let Some(rng) = &mut self.0 {
            pile.shuffle(rng);
        }
        *pile.last_chunk().unwrap()
    }
}

impl Dealer for FromAllVariants {
    fn second_offer(&mut self, table: &Table) -> [Wonder; 4] {
        self.draw(!table.drafted_wonders())
    }

    fn guild_slots(&mut self) -> Slots {
        Slots::ALL.take(3).collect()
    }

    fn card(&mut self, table: &Table, slot: Slot) -> Card {
        let [card] = self.draw(table.unseen(table.structure().back(slot)));
        card
    }

    fn box_tokens(&mut self, table: &Table) -> [Token; 3] {
        self.draw(!(table.tokens() | table.city(ME).tokens() | table.city(RIVAL).tokens()))
    }
}

#[test]
fn no_component_of_an_expansion_reaches_a_base_game() {
    let (mut offered_wonders, mut library_draws) = (EnumSet::empty(), 0);
    for seed in 0..60 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut dealer = FromAllVariants((seed % 4 > 0).then(|| rng.clone()));
        let mut state = State::new(dealer.draw(EnumSet::all()), dealer.draw(EnumSet::all()));
        assert_eq!((state.table().tokens() & RuleSet::BASE.tokens()).len(), 5);

        while let Some(&mv) = state.legal_moves().choose(&mut rng) {
            state.play(mv, &mut dealer, &mut |_| {}).unwrap();
            if state.table().phase() == Phase::Library {
                assert_eq!((state.drawn_tokens & RuleSet::BASE.tokens()).len(), 3);
                library_draws += 1;
            }
        }
        assert_eq!(state.table().drafted_wonders().len(), 8);
        offered_wonders |= state.table().drafted_wonders();
    }
    assert_eq!(offered_wonders, RuleSet::BASE.wonders());
    assert!(library_draws > 5, "only {library_draws}");
}
