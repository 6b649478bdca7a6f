//! What a player needs is large enough at the sizes at which Discord shows a picture.

use std::sync::LazyLock;

use strum::VariantArray;

use super::*;
use crate::i18n::{Named, lettered_cards};
use crate::render::board;
use crate::render::size::WIDTH;
use crate::rules::{Age, Card, Conspiracy, Expansion, Resource, Seat, Token, Wonder};

pub const DESKTOP: f32 = 400.0;
pub const PHONE: f32 = 280.0;

/// The size in points at which something of that many pixels is shown.
pub fn shown(drawing: &Drawing, pixels: i32, screen: f32) -> f32 {
    let (width, height) = drawing.size();
    let scale = (screen / width as f32).min(300.0 / height as f32);
    pixels as f32 * scale
}

fn boards() -> impl Iterator<Item = (Game, Locale)> {
    let positions = (0..8)
        .flat_map(games::positions)
        .chain(expansion_positions(1));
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

static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut names = Vec::from(["Alice", "Błażej"].map(String::from));
    for locale in Locale::all() {
        names.extend(
            Card::VARIANTS
                .iter()
                .flat_map(|it| [it.name(locale), it.short_name(locale)]),
        );
        names.extend(Wonder::VARIANTS.iter().map(|it| it.name(locale)));
        names.extend(Conspiracy::VARIANTS.iter().map(|it| it.name(locale)));
        names.extend(Token::VARIANTS.iter().map(|it| it.name(locale)));
    }
    names
});

/// What is too small on a desktop, with its size in pixels. Names may be smaller than the rest, as
/// the buttons and the log repeat them.
pub fn too_small(drawing: &Drawing) -> Vec<(&str, i32)> {
    let points = |pixels: i32| pixels as f32 * DESKTOP / WIDTH as f32;
    let texts = drawing
        .text_sizes()
        .filter(|&(text, size)| match points(size) {
            10.0.. => false,
            9.0.. if ["max", "/"].contains(&text) => false,
            8.0.. => text.len() <= 2 || !NAMES.iter().any(|name| name.contains(text)),
            _ => true,
        });
    let resources = (drawing.symbol_sizes()).filter(|&(symbol, _)| {
        Resource::VARIANTS
            .iter()
            .any(|it| <&str>::from(it) == symbol)
    });
    texts
        .chain(resources.filter(|&(_, size)| points(size) < 12.0))
        .collect()
}

#[test]
fn on_a_desktop_texts_have_10_points_names_8_and_resources_12() {
    for (game, locale) in boards() {
        for drawing in board::lay_out(&scene(&game, locale)) {
            assert_eq!(too_small(&drawing), [], "{:?}", game.table());
        }
    }
}

pub fn assert_on_a_phone(drawing: &Drawing, wanted: impl ToString, points: f32) {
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
        let [overview, cities, .., cards] = &drawings[..] else {
            panic!("a turn has at least three pictures");
        };
        assert_on_a_phone(overview, "pawn", 18.0);
        for seat in Seat::BOTH {
            let city = table.city(seat);
            let looting = table.track().looting_left(seat);
            for (_, coins) in looting.filter(|_| !table.rules().has(Expansion::Agora)) {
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
            assert_on_a_phone(cards, table.card_bill(table.seat(), card).total(), 10.0);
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
