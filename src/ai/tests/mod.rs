//! Tests of the computer player. They run unoptimised, so their budgets are tiny.

mod chance;
mod endings;
mod expansions;
mod ranking;
mod review;
mod secrets;
mod signature;
mod strength;
mod tactics;
mod weights;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::search::Advice;
use super::{Budget, ChanceDealer, Network, Search};
use crate::rules::{Game, RuleSet, State, View};

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// The positions of a random game in which a decision is due.
fn random_positions(seed: u64) -> impl Iterator<Item = State> {
    let (mut state, mut rng) = (ChanceDealer::opening(seed), rng(seed));
    (0..).map_while(move |ply| {
        let before = state;
        let mv = *before.legal_moves().choose(&mut rng)?;
        ChanceDealer::play(&mut state, mv, seed * 100 + ply, 0);
        Some(before)
    })
}

fn base_network() -> &'static Network {
    Network::built_in(RuleSet::BASE)
}

fn advice_on(state: &State, nodes: u64) -> Advice {
    let search = Search::new(base_network(), state, Budget::nodes(nodes), 0);
    search.unwrap().advise()
}

fn deciding(game: &Game) -> View {
    game.view(game.table().seat())
}
