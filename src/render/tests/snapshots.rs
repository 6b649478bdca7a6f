//! The pictures in `docs/images` are the snapshots, so the docs cannot fall behind.
//!
//! After a change to the look, run these tests with `UPDATE_PICTURES=1` and look at the result.

use std::path::Path;
use std::{env, fs};

use super::*;
use crate::render::board;
use crate::rules::{Age, Event, Victory};

fn assert_matches(file: &str, game: &Game, language: &str) {
    let png = board(&Scene {
        names: match language {
            "pl" => ["Małgorzata", "Błażej"],
            _ => ["Alice", "Bartek"],
        },
        ..scene(game, Locale::closest(language))
    })
    .unwrap();
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("docs/images")
        .join(file);
    if env::var_os("UPDATE_PICTURES").is_some() {
        fs::write(&path, &png).unwrap();
    }
    assert!(
        decode(&fs::read(&path).unwrap()) == decode(&png),
        "{file} has changed; if that is meant, run this test with UPDATE_PICTURES=1"
    );
}

/// A turn in that age, with that many cards left, just after one was turned up.
fn after_turning_up(age: Age, cards: usize) -> Game {
    first_position(|game| {
        let (table, mut events) = (
            game.table(),
            game.steps()
                .last()
                .into_iter()
                .flat_map(|step| &step.events),
        );
        table.phase() == Phase::Turn
            && table.structure().age() == age
            && table.structure().occupied().len() == cards
            && events.any(|event| matches!(event, Event::TurnedUp { .. }))
    })
}

#[test]
fn the_draft() {
    let game = first_position(|game| game.steps().len() == 4);
    assert_matches("board-draft.png", &game, "en");
}

#[test]
fn age_one() {
    assert_matches("board-age1.png", &after_turning_up(Age::I, 15), "en");
}

#[test]
fn age_three_in_polish() {
    assert_matches("board-age3-pl.png", &after_turning_up(Age::III, 18), "pl");
}

#[test]
fn a_pending_choice() {
    assert_matches("board-choice.png", &first_in(Phase::Token), "en");
}

#[test]
fn the_end() {
    let on_points = |game: &Game| {
        game.table()
            .outcome()
            .is_some_and(|end| end.by == Victory::Points)
    };
    assert_matches("board-end.png", &first_position(on_points), "en");
}

#[test]
fn age_two_with_both_expansions() {
    let game = first_under("pantheon+agora", |game| {
        let (table, structure) = (game.table(), game.table().structure());
        table.phase() == Phase::Turn
            && (structure.age(), structure.occupied().len()) == (Age::II, 17)
    });
    assert_matches("board-expansions.png", &game, "en");
}
