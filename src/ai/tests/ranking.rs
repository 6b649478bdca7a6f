//! Every legal move is judged, and its line names nothing hidden.

use std::collections::HashSet;

use super::deciding;
use crate::ai::{Budget, rank};
use crate::rules::tests::expansions::prelude::*;

#[test]
fn every_legal_action_is_ranked_once_with_the_best_first() {
    let mut moves_in_lines = 0;
    for (seed, rules) in (0..7).zip(every_rule_set()) {
        let game = random_game(rules, seed);
        for ply in (2..game.steps().len()).step_by(19) {
            let view = deciding(&game.after(ply));
            let ranking = rank(&view, Budget::nodes(120), seed);

            let ranked: HashSet<Action> = ranking.iter().map(|it| it.action).collect();
            assert_eq!(ranked.len(), ranking.len());
            assert_eq!(ranked, HashSet::from_iter(view.legal_actions()));
            assert!(ranking.is_sorted_by(|a, b| a.win >= b.win));
            for &(seat, action) in ranking.iter().flat_map(|it| &it.line) {
                moves_in_lines += 1;
                match action {
                    Action::Secret(_) => assert_eq!(seat, view.seat()),
                    Action::Public(Build(card) | Discard(card)) => {
                        assert!(!view.table().unseen(card.back()).contains(card));
                    }
                    Action::Public(_) => {}
                }
            }
        }
    }
    assert!(moves_in_lines > 30, "{moves_in_lines}");
}

#[test]
fn the_line_of_a_losing_move_shows_the_opponents_win() {
    let position = Position::new().advanced(RIVAL, 8).coins(RIVAL, 30);
    let view = position.free([Baths, GuardTower]).view();
    let ranking = rank(&view, Budget::nodes(400), 0);

    let blunder = ranking
        .iter()
        .find(|it| it.action == Discard(Baths).into())
        .unwrap();
    assert_eq!((blunder.win, blunder.exact), (0.0, true));
    assert_eq!(blunder.line, [(RIVAL, Build(GuardTower).into())]);
}
