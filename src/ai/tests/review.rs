//! A review tells choices from luck.

use crate::ai::{Budget, MoveAnalysis, Review, sample_analysis};
use crate::rules::tests::prelude::*;

fn analysis(seat: Seat, best_chance: f32, played_chance: f32, revealed: bool) -> MoveAnalysis {
    MoveAnalysis {
        revealed,
        ..sample_analysis(seat, best_chance, played_chance)
    }
}

#[test]
fn passing_up_a_win_is_costly_and_the_win_is_shown() {
    let position = Position::new().advanced(ME, 8).free([Baths, GuardTower]);
    let evaluate = |mv: Move| MoveAnalysis::of(&position.view(), mv.into(), Budget::nodes(20));

    let blunder = evaluate(Discard(GuardTower)).unwrap();
    assert_eq!(
        (blunder.best, blunder.best_chance),
        (Build(GuardTower).into(), 1.0)
    );
    assert!(blunder.cost() > 0.02, "{blunder:?}");
    assert_eq!(evaluate(Build(GuardTower)).unwrap().cost(), 0.0);
    assert_eq!(evaluate(Build(Palace)), None);
}

#[test]
fn a_swing_is_split_into_the_choice_and_the_reveal() {
    let analyses = vec![
        analysis(ME, 0.75, 0.5, true),
        analysis(RIVAL, 0.125, 0.125, false),
        analysis(ME, 0.75, 0.25, false),
    ];
    let review = Review::new(analyses, &Position::new());

    assert_eq!(review.chances(), [0.75, 0.875, 0.75, 0.25]);
    assert_eq!([0, 1, 2].map(|index| review.luck(index)), [0.375, 0.0, 0.0]);
    assert_eq!(review.costliest(ME), [2, 0]);
    assert!(review.costliest(RIVAL).is_empty());
}
