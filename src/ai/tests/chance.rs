//! The search's dealer, and the fairness of random games.

use std::collections::HashSet;

use super::random_positions;
use crate::ai::{ChanceDealer, random_playout};
use crate::rules::{Seat, Victory};

#[test]
fn the_numbers_of_a_move_give_each_of_its_outcomes_once() {
    let mut counts = HashSet::new();
    for state in (0..4).flat_map(random_positions) {
        for &mv in state.legal_moves().iter().take(4) {
            let outcomes = ChanceDealer::play(&mut state.clone(), mv, 7, 0);
            if outcomes <= 110 {
                let results = (0..outcomes).map(|number| {
                    let mut next = state;
                    ChanceDealer::play(&mut next, mv, 7, number);
                    next
                });
                assert_eq!(results.collect::<HashSet<_>>().len(), outcomes as usize);
                counts.insert(outcomes);
            }
        }
    }
    assert!(counts.contains(&11) && counts.iter().any(|&count| count > 20));
}

#[test]
fn random_playouts_favour_neither_seat_and_mostly_go_to_points() {
    let games = (0..600).map(|seed| random_playout(ChanceDealer::opening(seed), !seed).unwrap());
    let games: Vec<_> = games.collect();

    let first = games.iter().filter(|o| o.winner == Some(Seat::First));
    assert!((260..350).contains(&first.count()));
    let by_points = games.iter().filter(|o| o.by == Victory::Points);
    assert!((500..600).contains(&by_points.count()));
}
