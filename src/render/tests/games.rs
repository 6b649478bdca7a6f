//! Seeded games for the picture's tests and its benchmark.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::{Action, Deal, Game, Move, RuleSet};

/// Every position of a game between players who like to build, as that fills the picture most.
pub fn positions(seed: u64) -> impl Iterator<Item = Game> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let liking = |mv: &Move| match mv {
        Move::Discard(_) => 1,
        Move::Wonder(..) => 4,
        _ => 12,
    };
    std::iter::successors(Some(Game::new(Deal::shuffled(seed))), move |game| {
        let moves = game.state().legal_moves();
        let mut next = game.clone();
        next.play(*moves.choose_weighted(&mut random, liking).ok()?)
            .ok()?;
        Some(next)
    })
}

/// The same under any rules, between players who also like to conspire.
pub fn positions_under(rules: RuleSet, seed: u64) -> impl Iterator<Item = Game> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let liking = |action: &Action| match action.to_string().split(' ').next() {
        Some("discard") => 1,
        Some("wonder" | "prepare") => 5,
        Some("conspire" | "trigger") => 100,
        _ => 12,
    };
    std::iter::successors(
        Some(Game::new(Deal::shuffled_for(rules, seed))),
        move |game| {
            let actions = game.view(game.table().seat()).legal_actions();
            let mut next = game.clone();
            next.act(*actions.choose_weighted(&mut random, liking).ok()?)
                .ok()?;
            Some(next)
        },
    )
}
