//! Holds the positions to what the lessons' texts say of them.

use strum::VariantArray;

use super::{Exercise, Lesson};
use crate::rules::{
    Action, Card, Choice, Effect, Game, Move, Phase, Seat, Space, Table, Victory, Wonder,
};

const LEARNER: Seat = Seat::First;

/// Each legal move, with the game after it.
fn moves(exercise: Exercise) -> Vec<(Action, Game)> {
    let game = exercise.game().unwrap();
    let play = |action| {
        let mut after = game.clone();
        after.act(action).unwrap();
        (action, after)
    };
    game.view(LEARNER)
        .legal_actions()
        .into_iter()
        .map(play)
        .collect()
}

fn table(exercise: Exercise) -> Table {
    *exercise.game().unwrap().table()
}

#[track_caller]
fn assert_solved_exactly_where(exercise: Exercise, goal: impl Fn(&Table) -> bool) {
    for (action, after) in moves(exercise) {
        assert_eq!(
            exercise.is_solved_by(action),
            goal(after.table()),
            "{exercise}: {action}"
        );
    }
}

#[test]
fn every_exercise_is_in_one_lesson_and_can_be_solved() {
    let listed = Lesson::VARIANTS.iter().flat_map(|it| it.exercises());
    assert!(listed.eq(Exercise::VARIANTS));
    for &exercise in Exercise::VARIANTS {
        let is_solution = |(action, _): &(Action, Game)| exercise.is_solved_by(*action);
        assert!(moves(exercise).iter().any(is_solution), "{exercise}");
        assert_eq!(
            table(exercise).rules().is_base(),
            exercise.lesson().is_on_base_game()
        );
    }
}

#[test]
fn where_a_win_is_asked_for_every_winning_move_counts_and_no_other() {
    for (exercise, victory) in [
        (Exercise::Military, Victory::Military),
        (Exercise::Science, Victory::Science),
        (Exercise::Points, Victory::Points),
        (Exercise::Political, Victory::Political),
    ] {
        assert_solved_exactly_where(exercise, |after| {
            after
                .outcome()
                .is_some_and(|it| (it.winner, it.by) == (Some(LEARNER), victory))
        });
    }
}

#[test]
fn every_move_that_reaches_the_stated_goal_counts_and_no_other() {
    assert_solved_exactly_where(Exercise::Uncover, |after| {
        after.structure().free_slot_of(Card::Aqueduct).is_none()
    });
    assert_solved_exactly_where(Exercise::Pair, |after| after.phase() == Phase::Token);
    assert_solved_exactly_where(Exercise::Token, |after| after.city(LEARNER).coins() > 0);
    assert_solved_exactly_where(Exercise::Draft, |after| {
        let gives_extra_turn = |wonder: Wonder| wonder.effects().contains(&Effect::ExtraTurn);
        after.city(LEARNER).wonders().iter().any(gives_extra_turn)
    });
    assert_solved_exactly_where(Exercise::Mythology, |after| {
        matches!(after.phase(), Phase::Expansion(Choice::Enthrone(_)))
    });
    assert_solved_exactly_where(Exercise::Chamber, |after| {
        !after.senate().unwrap().controlled_by(LEARNER).is_empty()
    });
}

#[test]
fn the_figures_in_the_texts_are_those_of_the_positions() {
    for (exercise, card, price) in [
        (Exercise::Build, Card::Altar, 0),
        (Exercise::Production, Card::Baths, 0),
        (Exercise::Trade, Card::Garrison, 2),
        (Exercise::Trade, Card::Stable, 4),
        (Exercise::Chain, Card::Aqueduct, 0),
        (Exercise::Wonder, Card::Courthouse, 6),
        (Exercise::Temple, Card::PhoenicianGrandTemple, 0),
    ] {
        assert_eq!(
            table(exercise).card_bill(LEARNER, card).total(),
            price,
            "{exercise}"
        );
    }
    assert_eq!(table(Exercise::Discard).discard_gain(LEARNER), 3);
    assert_eq!(table(Exercise::Wonder).city(LEARNER).coins(), 3);
    assert_eq!(table(Exercise::Military).track().lead(LEARNER), 6);
    assert_eq!(
        table(Exercise::Uncover)
            .card_bill(LEARNER.other(), Card::Aqueduct)
            .chain,
        Some(Card::Baths)
    );
    assert_eq!(
        Seat::BOTH.map(|seat| table(Exercise::Points).score(seat).total()),
        [44, 51]
    );
    assert_eq!(Seat::BOTH.map(|seat| Space::Six.cost(seat)), [3, 8]);
}

#[test]
fn the_extra_turn_goes_on_from_the_wonder_that_gave_it() {
    let mut game = Exercise::Wonder.game().unwrap();
    game.play(Move::Wonder(Wonder::TempleOfArtemis, Card::ArcheryRange))
        .unwrap();
    assert_eq!(game, Exercise::ExtraTurn.game().unwrap());
}
