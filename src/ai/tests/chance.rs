//! The search's dealer, and the fairness of random games.

use std::collections::{HashMap, HashSet};

use super::{random_positions, rng};
use crate::ai::{Draw, random_playout};
use crate::rules::{Seat, Victory};

#[test]
fn the_numbers_of_a_move_give_each_of_its_outcomes_once() {
    let mut counts = HashSet::new();
    for state in (0..4).flat_map(random_positions) {
        for &mv in state.legal_moves().iter().take(4) {
            let outcomes = Draw::play(&mut state.clone(), mv, 7, 0);
            if outcomes <= 110 {
                let results = (0..outcomes).map(|number| {
                    let mut next = state;
                    Draw::play(&mut next, mv, 7, number);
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
fn a_random_move_is_any_legal_move_equally_often() {
    const EACH: usize = 200;
    let mut rng = rng(0);
    for state in random_positions(1) {
        let legal = state.legal_moves();
        let mut counts = HashMap::new();
        for _ in 0..EACH * legal.len() {
            let mv = state.random_move(&mut rng).unwrap();
            *counts.entry(mv).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), legal.len());
        for mv in legal.iter() {
            assert!(EACH.abs_diff(counts[mv]) < 65, "{mv}: {}", counts[mv]);
        }
    }
}

#[test]
fn random_playouts_favour_neither_seat_and_mostly_go_to_points() {
    let mut rng = rng(0);
    let games = (0..600).map(|seed| random_playout(Draw::opening(seed), &mut rng).unwrap());
    let games: Vec<_> = games.collect();

    let first = games.iter().filter(|o| o.winner == Some(Seat::First));
    assert!((260..350).contains(&first.count()));
    let by_points = games.iter().filter(|o| o.by == Victory::Points);
    assert!((500..600).contains(&by_points.count()));
}
