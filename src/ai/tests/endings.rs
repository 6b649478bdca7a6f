//! The solver, against brute force.

use super::{advice_on, base_network, random_positions};
use crate::ai::budget::BudgetMeter;
use crate::ai::solver::{Solver, cards_to_the_end};
use crate::ai::{Budget, ChanceDealer, Search, reward};
use crate::rules::{Action, Move, Seat, State};

/// A seat's winning chance under best play, trying every move and every outcome.
fn brute_force(state: &State, seat: Seat) -> f64 {
    if let Some(outcome) = state.table().outcome() {
        return reward(outcome, seat).into();
    }
    let moves = state.legal_moves();
    let values = moves.iter().map(|&mv| brute_force_after(state, mv, seat));
    if state.table().seat() == seat {
        values.fold(0.0, f64::max)
    } else {
        values.fold(1.0, f64::min)
    }
}

fn brute_force_after(state: &State, mv: Move, seat: Seat) -> f64 {
    let outcomes = ChanceDealer::play(&mut state.clone(), mv, 1, 0);
    let values = (0..outcomes).map(|number| {
        let mut next = *state;
        ChanceDealer::play(&mut next, mv, 1, number);
        brute_force(&next, seat)
    });
    values.sum::<f64>() / f64::from(outcomes)
}

/// Endings of random games in which the points are close enough for the moves to matter.
fn close_endings(cards: usize) -> impl Iterator<Item = State> {
    let endings = (0..).filter_map(move |seed| {
        random_positions(seed).find(|state| cards_to_the_end(state) == Some(cards))
    });
    endings.filter(|state| {
        let [first, second] = Seat::BOTH.map(|seat| state.table().score(seat).total());
        first.abs_diff(second) <= 4
    })
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let mut left_to_luck = 0;
    for state in close_endings(4).take(120).chain(close_endings(5).take(8)) {
        let mut meter = BudgetMeter::start(Budget::nodes(u64::MAX));
        let mut solver = Solver::new(base_network(), &mut meter, 1.0);
        let (mv, win) = solver.best_of(&state, &state.legal_moves()).unwrap();

        let seat = state.table().seat();
        let truth = brute_force(&state, seat);
        assert!((f64::from(win) - truth).abs() < 1e-6, "{win} {truth}");
        assert!((brute_force_after(&state, mv, seat) - truth).abs() < 1e-6);
        left_to_luck += usize::from(0.0 < truth && truth < 1.0);
    }
    assert!(left_to_luck >= 5, "only {left_to_luck} endings test chance");
}

#[test]
fn full_strength_plays_an_ending_exactly() {
    for state in close_endings(4).take(12) {
        let advice = advice_on(&state, 1_000_000);
        let Action::Public(mv) = advice.action else {
            panic!("the base game has no secret move");
        };

        let seat = state.table().seat();
        let truth = brute_force(&state, seat);
        assert!(advice.exact);
        assert!((f64::from(advice.win) - truth).abs() < 1e-6);
        assert!((brute_force_after(&state, mv, seat) - truth).abs() < 1e-6);
    }
}

#[test]
fn every_move_of_an_ending_is_ranked_exactly() {
    for state in close_endings(4).take(6) {
        let mut search = Search::new(base_network(), &state, Budget::nodes(1_000_000), 0).unwrap();
        let moves = state.legal_moves();
        let ranking = search.rank(&Vec::from_iter(moves.iter().map(|&mv| mv.into())));

        for &mv in moves.iter() {
            let truth = brute_force_after(&state, mv, state.table().seat()) as f32;
            let ranked = ranking.iter().find(|it| it.action == mv.into()).unwrap();
            assert!(ranked.exact && (ranked.win - truth).abs() < 1e-6);
        }
    }
}
