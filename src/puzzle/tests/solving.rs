//! Judging moves, and playing a forced win to its end.

use super::shipped;
use crate::ai::{Budget, THINKING_TIME};
use crate::puzzle::{Puzzle, Verdict, from_mistake, judge, solved};
use crate::rules::Action;

/// Follows the solution move by move, as a solver would.
fn assert_can_be_solved(puzzle: &Puzzle) {
    let (mut game, id) = (puzzle.game.clone(), puzzle.id());
    let end = solved(puzzle, game.clone());
    loop {
        let action = end.history()[game.steps().len()];
        match judge(puzzle, &game, action, THINKING_TIME) {
            Verdict::GoOn(next) => game = next,
            Verdict::Solved(last) => break assert_eq!(last, end, "{id}"),
            Verdict::Wrong { .. } => panic!("{action} is refused in puzzle {id}"),
        }
    }
    let winner = end.table().outcome().and_then(|it| it.winner);
    assert!(
        !puzzle.answer.proven || winner == Some(puzzle.seat()),
        "{id}"
    );
}

fn wrong_move(puzzle: &Puzzle) -> Action {
    let mut legal = puzzle.game.view(puzzle.seat()).legal_actions();
    legal.retain(|action| !puzzle.answer.solution.contains(action));
    legal[0]
}

#[test]
fn a_solution_is_accepted_to_its_end() {
    let short = shipped().filter(|it| it.answer.turns <= Some(2));
    short.take(30).for_each(|it| assert_can_be_solved(&it));
}

#[test]
#[ignore = "slow without --release"]
fn every_eleventh_solution_is_accepted_to_its_end() {
    shipped()
        .step_by(11)
        .for_each(|it| assert_can_be_solved(&it));
}

#[test]
fn each_equally_good_first_move_is_accepted_and_another_is_not() {
    let has_several = |it: &Puzzle| it.answer.solution.len() > 1 && it.answer.turns <= Some(2);
    let puzzle = shipped().find(has_several).unwrap();
    let is_wrong = |action| {
        let verdict = judge(&puzzle, &puzzle.game, action, THINKING_TIME);
        matches!(verdict, Verdict::Wrong { .. })
    };
    assert!(!puzzle.answer.solution.iter().copied().any(is_wrong));
    assert!(is_wrong(wrong_move(&puzzle)));
}

#[test]
fn a_move_that_was_best_after_all_makes_no_puzzle() {
    let puzzle = shipped().find(|it| it.answer.turns == Some(1)).unwrap();
    let (best, budget) = (puzzle.answer.solution[0], Budget::nodes(500));
    assert_eq!(from_mistake(puzzle.game.clone(), best, budget), None);

    let own = from_mistake(puzzle.game.clone(), wrong_move(&puzzle), budget).unwrap();
    assert!(own.answer.solution.contains(&best));
}
