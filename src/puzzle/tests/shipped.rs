//! What is promised of the collection as a whole.

use std::collections::HashSet;

use strum::VariantArray;

use super::shipped;
use crate::puzzle::examination::MARGIN;
use crate::puzzle::{Collection, Puzzle, Theme};
use crate::rules::RuleSet;

#[test]
fn every_puzzle_is_a_legal_position_with_a_legal_solution_and_its_margin() {
    let mut ids = HashSet::new();
    for entry in Collection::shipped().entries() {
        let (puzzle, id) = (entry.puzzle(), entry.id);
        let (answer, legal) = (
            &puzzle.answer,
            puzzle.game.view(puzzle.seat()).legal_actions(),
        );
        assert!(puzzle.id() == id && ids.insert(id), "{id}");
        assert!(answer.solution.iter().all(|it| legal.contains(it)), "{id}");
        assert!(
            (1..=legal.len() / 3).contains(&answer.solution.len()),
            "{id}"
        );
        assert_eq!(answer.proven, answer.turns.is_some(), "{id}");
        // Each of the two chances is rounded.
        let margin = f32::from(answer.chance - answer.other_chance + 1) / 100.0;
        assert!(margin >= MARGIN, "{id}");
    }
    assert!(ids.len() >= 1_000);
}

#[test]
fn there_are_puzzles_of_every_theme_difficulty_and_rule_set() {
    let puzzles = Vec::from_iter(shipped());
    let count =
        |is_counted: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|it| is_counted(it)).count();
    for &theme in Theme::VARIANTS {
        assert!(count(&|it| it.answer.theme == theme) >= 10, "{theme:?}");
    }
    for band in [0..1_000, 1_000..1_400, 1_400..1_800, 1_800..3_000] {
        assert!(
            count(&|it| band.contains(&it.answer.rating)) >= 40,
            "{band:?}"
        );
    }
    let rule_sets = HashSet::<RuleSet>::from_iter(puzzles.iter().map(|it| it.game.table().rules()));
    assert_eq!(rule_sets.len(), 8);
    for rules in rule_sets {
        assert!(Collection::shipped().under(rules).count() >= 40, "{rules}");
    }
}

#[test]
fn no_daily_puzzle_comes_twice_in_a_year() {
    let year = (20_000..20_365).map(|day| Collection::shipped().daily(day).id);
    assert_eq!(HashSet::<i64>::from_iter(year).len(), 365);
}

#[test]
fn a_puzzle_is_read_as_it_was_written() {
    for puzzle in shipped().take(20) {
        assert_eq!(puzzle.to_string().parse::<Puzzle>().unwrap(), puzzle);
    }
}
