//! Random play is ordinary play, with every legal move equally likely.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::rules::{Deal, Game};

/// Plays a deal at random, and then the same moves again with every check.
fn replayed(seed: u64) -> Game {
    let deal = Deal::shuffled(seed);
    let (mut state, mut game) = (*Game::new(deal.clone()).state(), Game::new(deal.clone()));
    state.play_randomly(
        &mut Xoshiro256PlusPlus::seed_from_u64(seed),
        &mut &deal,
        |mv| game.play(mv).is_ok(),
    );
    assert_eq!(&state, game.state(), "seed {seed}");
    game
}

#[test]
fn a_random_game_is_legal_and_ends_where_its_moves_lead() {
    for seed in 0..200 {
        assert!(replayed(seed).table().outcome().is_some(), "seed {seed}");
    }
}

#[test]
fn a_random_move_is_any_legal_move_equally_often() {
    const EACH: usize = 200;
    let (game, mut rng) = (replayed(1), Xoshiro256PlusPlus::seed_from_u64(0));
    for state in game.states_before() {
        let legal = state.legal_moves();
        let mut counts = HashMap::new();
        for _ in 0..EACH * legal.len() {
            let mut copy = state;
            copy.play_randomly(&mut rng, &mut game.deal(), |mv| {
                *counts.entry(mv).or_insert(0) += 1;
                false
            });
        }
        assert_eq!(counts.len(), legal.len());
        for mv in legal.iter() {
            assert!(EACH.abs_diff(counts[mv]) < 65, "{mv}: {}", counts[mv]);
        }
    }
}
