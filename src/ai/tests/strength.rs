//! The computer plays well, in every rule set. `duelbot arena` measures how well.

use rand::seq::IndexedRandom;

use super::{base_network, deciding, random_positions, rng};
use crate::ai::position::Position;
use crate::ai::{Budget, Level, Search, THINKING_TIME, baseline, reward};
use crate::rules::{Action, Deal, Game, Seat, View};

type Player = fn(&View, u64) -> Option<Action>;

/// The first player's points from that many games, in alternate seats.
fn points(rules: &str, games: u64, players: [Player; 2]) -> f32 {
    let play = |number: u64| {
        let mut game = Game::new(Deal::shuffled_for(rules.parse().unwrap(), number));
        let seat = Seat::BOTH[number as usize % 2];
        for seed in 1_000 * number.. {
            let player = players[usize::from(game.table().seat() != seat)];
            let Some(action) = player(&deciding(&game), seed) else {
                break;
            };
            game.act(action).unwrap();
        }
        reward(game.table().outcome().unwrap(), seat)
    };
    (0..games).map(play).sum()
}

#[test]
fn the_policy_alone_beats_the_beginner() {
    let casual: Player = |view, seed| Level::Casual.choose(view, THINKING_TIME, seed);
    let beginner: Player = |view, seed| Level::Beginner.choose(view, THINKING_TIME, seed);

    for rules in ["base", "pantheon+agora+promos"] {
        assert!(points(rules, 20, [casual, beginner]) >= 14.0, "{rules}");
    }
}

#[test]
fn the_uct_baseline_beats_random_play() {
    let uct: Player = |view, seed| baseline::uct(view, 40, 0.5, &mut rng(seed));
    let random: Player = |view, seed| view.legal_actions().choose(&mut rng(seed)).copied();

    assert!(points("base", 10, [uct, random]) >= 7.0);
    assert!(points("pantheon+agora", 3, [uct, random]) >= 2.0);
}

#[test]
fn a_search_keeps_within_its_nodes() {
    for state in random_positions(2).step_by(5) {
        let mut search = Search::new(base_network(), &state, Budget::nodes(30), 0).unwrap();
        let action = search.advise().action;
        assert!(state.moves().iter().any(|&mv| action == mv.into()));
        assert!(search.nodes() <= 30);
    }
}
