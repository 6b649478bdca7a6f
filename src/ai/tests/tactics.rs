//! Wins that must never be missed.

use strum::VariantArray;

use super::{advice_on, random_positions};
use crate::ai::lookup::LOOKUP;
use crate::ai::search::Advice;
use crate::ai::{ChanceDealer, Level, THINKING_TIME};
use crate::rules::Action;
use crate::rules::tests::prelude::*;

const FIVE_SYMBOLS: [Card; 5] = [Workshop, Apothecary, Scriptorium, Pharmacist, Academy];

fn mv(advice: Advice) -> Move {
    match advice.action {
        Action::Public(mv) => mv,
        Action::Secret(_) => panic!("the base game has no secret move"),
    }
}

/// The first move of a win that the search has proven.
#[track_caller]
fn proven_win(position: &Position) -> Move {
    let advice = advice_on(position.state(), 600);
    assert_eq!((advice.win, advice.exact), (1.0, true), "{advice:?}");
    mv(advice)
}

fn five_symbols() -> Position {
    Position::new().cards(ME, FIVE_SYMBOLS).coins(ME, 30)
}

#[test]
fn a_win_in_one_is_taken_at_every_level_and_on_the_smallest_budget() {
    let position = Position::new().advanced(ME, 8).free([Baths, GuardTower]);

    let advice = advice_on(position.state(), 1);
    assert_eq!((mv(advice), advice.win), (Build(GuardTower), 1.0));
    for level in Level::VARIANTS {
        assert_eq!(
            level.choose(&position.view(), THINKING_TIME, 0),
            Some(Build(GuardTower).into())
        );
    }
}

#[test]
fn the_quick_test_for_a_win_agrees_with_the_rules() {
    let mut wins = 0;
    for state in (0..300).flat_map(random_positions) {
        let moves = state.legal_moves();
        let by_the_rules = moves.iter().copied().find(|&mv| {
            let mut next = state;
            ChanceDealer::play(&mut next, mv, 0, 0);
            let by = next.table().outcome().map(|outcome| outcome.by);
            matches!(by, Some(Victory::Military | Victory::Science))
        });
        assert_eq!(LOOKUP.winning_move(&state), by_the_rules);
        wins += usize::from(by_the_rules.is_some());
    }
    assert!(wins > 10);
}

#[test]
fn it_wins_through_an_extra_turn() {
    let position = Position::new().advanced(ME, 6).coins(ME, 30);
    let position = position.unbuilt(ME, [Colossus]).tokens(ME, [Theology]);
    let position = position.free([Baths, GuardTower]);

    assert!(matches!(proven_win(&position), Move::Wonder(Colossus, card) if card != GuardTower));
}

#[test]
fn it_wins_through_a_pair_and_law() {
    assert_eq!(proven_win(&five_symbols().free([Library])), Build(Library));
}

#[test]
fn it_wins_through_the_mausoleum() {
    let position = five_symbols().free([]).board([Urbanism]);
    let position = position.unbuilt(ME, [Mausoleum]).discarded([University]);

    assert!(matches!(proven_win(&position), Move::Wonder(Mausoleum, _)));
}

#[test]
fn it_knows_that_the_great_library_finds_law_three_times_in_five() {
    // The rival wins next turn with the Colossus, so the draw is the only hope.
    let position = five_symbols()
        .unbuilt(ME, [GreatLibrary])
        .board([Agriculture, Economy, Masonry, Philosophy, Urbanism])
        .advanced(RIVAL, 8)
        .coins(RIVAL, 30)
        .free([])
        .unbuilt(RIVAL, [Colossus]);

    let advice = advice_on(position.state(), 1_500);
    assert!(matches!(mv(advice), Move::Wonder(GreatLibrary, _)));
    assert!((advice.win - 0.6).abs() < 0.01, "{advice:?}");
}

#[test]
fn it_takes_away_the_card_that_would_beat_it() {
    let position = Position::new().cards(RIVAL, FIVE_SYMBOLS).coins(RIVAL, 30);
    let position = position.free([Baths, University]);

    let advice = advice_on(position.state(), 100);
    assert!(matches!(
        mv(advice),
        Build(University) | Discard(University)
    ));
}
