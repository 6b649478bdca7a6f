//! The weights fit the features, and play well. `duelbot arena` measures how well.

use rand::seq::IndexedRandom;

use super::{random_positions, rng};
use crate::ai::features::{Features, PolicyFeature};
use crate::ai::layers::POLICY_ROWS;
use crate::ai::{Budget, ChanceDealer, Level, Network, Search, THINKING_TIME, baseline, reward};
use crate::rules::{Move, Seat, State};

type Player = fn(&State, u64) -> Option<Move>;

/// The first player's points from that many games, in alternate seats.
fn points(games: u64, players: [Player; 2]) -> f32 {
    let play = |game: u64| {
        let (mut state, seat) = (ChanceDealer::opening(game), Seat::BOTH[game as usize % 2]);
        for seed in 100 * game.. {
            let player = players[usize::from(state.table().seat() != seat)];
            let Some(mv) = player(&state, seed) else {
                break;
            };
            ChanceDealer::play(&mut state, mv, !seed, 0);
        }
        reward(state.table().outcome().unwrap(), seat)
    };
    (0..games).map(play).sum()
}

#[test]
fn the_policy_alone_beats_the_beginner() {
    let casual: Player = |state, seed| Level::Casual.choose(state, THINKING_TIME, seed);
    let beginner: Player = |state, seed| Level::Beginner.choose(state, THINKING_TIME, seed);

    assert!(points(20, [casual, beginner]) >= 14.0);
}

#[test]
fn the_uct_baseline_beats_random_play() {
    let uct: Player = |state, seed| baseline::uct(state, 40, 0.5, &mut rng(seed));
    let random: Player = |state, seed| state.legal_moves().choose(&mut rng(seed)).copied();

    assert!(points(6, [uct, random]) >= 5.0);
}

#[test]
fn every_feature_has_a_row_of_weights() {
    let network = Network::built_in();
    let (sparse, policy_rows) = (&network.sparse, &network.dense[POLICY_ROWS..]);
    assert_eq!((sparse.len(), policy_rows.len()), Features::counts());

    let mut features = Features::default();
    for state in (0..40).flat_map(random_positions) {
        features.describe(&state, &state.legal_moves());
        for &feature in &features.position {
            let row = &sparse[usize::from(feature)].0;
            assert!(row.iter().any(|&weight| weight != 0), "feature {feature}");
        }
        for &PolicyFeature { feature, .. } in &features.policy {
            let row = &policy_rows[usize::from(feature)].0;
            assert!(row.iter().all(|weight| weight.is_finite()), "{feature}");
            assert!(row.iter().any(|&weight| weight != 0.0), "{feature}");
        }
    }
}

#[test]
fn a_search_keeps_within_its_nodes() {
    for state in random_positions(2).step_by(5) {
        let mut search = Search::new(Network::built_in(), &state, Budget::nodes(30), 0).unwrap();
        assert_eq!(state.check(search.advise().mv), Ok(()));
        assert!(search.nodes() <= 30);
    }
}
