//! A playout's action is any legal one equally often, and its secrets are any that fit.

use std::collections::HashMap;
use std::hash::Hash;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::prelude::*;
use crate::rules::hidden::Belief;
use crate::rules::legal::random_action;

const EACH: usize = 100;

/// Draws often enough for each of the `expected` to come up `EACH` times.
#[track_caller]
fn assert_even<T: Eq + Hash>(expected: &[T], mut draw: impl FnMut() -> T) {
    let mut counts = HashMap::new();
    for _ in 0..EACH * expected.len() {
        *counts.entry(draw()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), expected.len());
    for item in expected {
        assert!(EACH.abs_diff(counts[item]) < 50, "{}", counts[item]);
    }
}

#[test]
fn a_random_action_is_any_legal_one_equally_often() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut kinds = Vec::new();
    for seed in 0..2 {
        let game = random_game("pantheon+agora+promos".parse().unwrap(), seed);
        for view in game.views_before() {
            let legal = view.legal_actions();
            let draw = || random_action(&view.table, &view.memory, &mut rng).unwrap();
            assert_even(&legal, draw);
            kinds.extend(legal.iter().map(Action::to_string));
        }
    }
    for kind in ["wonder", "activate", "prepare", "trigger", "place"] {
        assert!(kinds.iter().any(|it| it.starts_with(kind)), "{kind}");
    }
}

#[test]
fn a_card_that_is_in_one_of_two_places_is_guessed_to_be_in_each_equally_often() {
    let traced = Conspiracy::Coup;
    let belief = Belief::<Conspiracy, { Conspiracy::COUNT }>::new(|position| match position {
        3 | 4 => EnumSet::all(),
        _ => EnumSet::all() - traced,
    });
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);

    assert_even(&[3, 4], || {
        let mut guessed = belief;
        guessed.guess_all(&mut rng);
        assert_eq!(guessed.located(), EnumSet::all());
        guessed.positions_of(traced).next().unwrap()
    });
}
