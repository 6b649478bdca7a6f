//! What a player needs is large enough at the sizes at which Discord shows a picture.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::i18n::{Named, lettered_cards};
use crate::render::board;
use crate::rules::{Age, Resource, RuleSet, Seat};

pub const DESKTOP: f32 = 400.0;
pub const PHONE: f32 = 280.0;

/// The size in points at which something of that many pixels is shown.
pub fn shown(drawing: &Drawing, pixels: i32, screen: f32) -> f32 {
    let (width, height) = drawing.size();
    let scale = (screen / width as f32).min(300.0 / height as f32);
    pixels as f32 * scale
}

fn boards() -> impl Iterator<Item = (Game, Locale)> {
    let positions = (0..12).flat_map(games::positions);
    positions.flat_map(|game| Locale::all().map(move |locale| (game.clone(), locale)))
}

#[test]
fn every_picture_is_landscape_and_so_gets_the_full_width() {
    for (game, locale) in boards() {
        for drawing in board::lay_out(&scene(&game, locale)) {
            let (width, height) = drawing.size();
            assert_eq!(width, 800);
            assert!(4 * height <= 3 * width, "{height} in {:?}", game.table());
        }
    }
}

/// Names may be smaller than the rest, as the buttons and the log repeat them.
#[test]
fn on_a_desktop_texts_have_10_points_names_8_and_resources_12() {
    let names: Vec<String> = Locale::all()
        .flat_map(|locale| {
            let cards = RuleSet::BASE
                .cards()
                .iter()
                .map(move |card| card.name(locale));
            cards.chain(
                RuleSet::BASE
                    .wonders()
                    .iter()
                    .map(move |wonder| wonder.name(locale)),
            )
        })
        .chain(["Alice", "Błażej"].map(String::from))
        .collect();
    let resources = Vec::from_iter(Resource::VARIANTS.iter().map(<&str>::from));
    let mut too_small = BTreeSet::new();
    for (game, locale) in boards() {
        for drawing in board::lay_out(&scene(&game, locale)) {
            for (text, size) in drawing.text_sizes() {
                let is_fine = match shown(&drawing, size, DESKTOP) {
                    10.0.. => true,
                    9.0.. if ["max", "/"].contains(&text) => true,
                    8.0.. => text.len() > 2 && names.iter().any(|name| name.contains(text)),
                    _ => false,
                };
                too_small.extend((!is_fine).then(|| (text.to_owned(), size)));
            }
            for (symbol, size) in drawing.symbol_sizes() {
                if resources.contains(&symbol) && shown(&drawing, size, DESKTOP) < 12.0 {
                    too_small.insert((symbol.to_owned(), size));
                }
            }
        }
    }
    assert_eq!(too_small, BTreeSet::new());
}

fn assert_on_a_phone(drawing: &Drawing, wanted: impl ToString, points: f32) {
    let wanted = wanted.to_string();
    let mut all = drawing.text_sizes().chain(drawing.symbol_sizes());
    assert!(
        all.any(|(what, size)| what == wanted && shown(drawing, size, PHONE) >= points),
        "{wanted} is missing or smaller than {points} points"
    );
}

#[test]
fn on_a_phone_the_state_of_the_game_can_be_read() {
    const NUMBER: f32 = 10.4;
    for (game, locale) in boards().filter(|(game, _)| game.table().phase() == Phase::Turn) {
        let (table, drawings) = (game.table(), board::lay_out(&scene(&game, locale)));
        let [overview, cities, cards] = &drawings[..] else {
            panic!("a turn has three pictures");
        };
        assert_on_a_phone(overview, "pawn", 18.0);
        for seat in Seat::BOTH {
            let city = table.city(seat);
            for (_, coins) in table.track().looting_left(seat) {
                assert_on_a_phone(overview, format!("−{coins}"), 11.0);
            }
            assert_on_a_phone(cities, city.coins(), NUMBER);
            assert_on_a_phone(cities, table.score(seat).total(), NUMBER);
            for symbol in city.symbols() {
                assert_on_a_phone(cities, <&str>::from(symbol), 12.5);
            }
        }
        for (letter, (_, card)) in lettered_cards(table.structure()) {
            assert_on_a_phone(cards, letter, 14.0);
            assert_on_a_phone(
                cards,
                table.city(table.seat()).card_bill(card).total(),
                10.0,
            );
            assert_on_a_phone(cards, format!("mark-{}", <&str>::from(card.colour())), 8.0);
        }
        for drawing in [cities, cards] {
            assert_on_a_phone(drawing, t!(locale, "picture-to-move"), 9.3);
        }
    }
}

#[test]
fn the_last_cards_of_an_age_are_larger_than_the_first() {
    for age in [Age::I, Age::II, Age::III] {
        let [first, last] = [20, 2].map(|left| {
            let game = first_position(|game| {
                let structure = game.table().structure();
                game.table().phase() == Phase::Turn
                    && (structure.age(), structure.occupied().len()) == (age, left)
            });
            let cards = board::lay_out(&scene(&game, Locale::default()))
                .pop()
                .unwrap();
            let marks = cards
                .symbol_sizes()
                .filter(|(id, _)| id.starts_with("mark-"));
            marks.map(|(_, size)| size).max().unwrap()
        });
        assert!(last > first, "{age:?}: {first} and {last}");
    }
}
