//! The pictures' tests, and what they share.

mod baseline;
mod charts;
mod content;
mod expansions;
mod fit;
mod games;
mod icons;
mod leagues;
mod legends;
mod legibility;
mod marks;
mod snapshots;

use std::io::Cursor;

use super::engine::Drawing;
use super::{BoardPart, Scene};
use crate::i18n::{Locale, t};
use crate::rules::{Action, Deal, Game, Move, Phase, RuleSet};

fn scene(game: &Game, locale: Locale) -> Scene<'_> {
    Scene {
        table: game.table(),
        steps: game.steps(),
        names: ["Alice", "Błażej"],
        locale,
        early_end: None,
    }
}

fn all_positions() -> impl Iterator<Item = Game> {
    (0..500).flat_map(games::positions)
}

const ALL_EXPANSIONS: &str = "pantheon+agora+promos";

/// The positions of that many games of each rule set with an expansion.
fn expansion_positions(games: u64) -> impl Iterator<Item = Game> {
    let rule_sets = ["pantheon", "agora", "promos", ALL_EXPANSIONS].map(|it| it.parse().unwrap());
    (0..games).flat_map(move |seed| {
        rule_sets
            .into_iter()
            .flat_map(move |rules| games::positions_under(rules, seed))
    })
}

fn first_under(rules: &str, wanted: impl Fn(&Game) -> bool) -> Game {
    let rules: RuleSet = rules.parse().unwrap();
    let mut positions = (0..500).flat_map(|seed| games::positions_under(rules, seed));
    positions.find(wanted).expect("some game gets there")
}

fn first_position(wanted: impl Fn(&Game) -> bool) -> Game {
    all_positions().find(wanted).expect("some game gets there")
}

fn first_in(phase: Phase) -> Game {
    first_position(|game| game.table().phase() == phase)
}

fn texts(scene: &Scene) -> Vec<String> {
    let drawings = super::board::lay_out(scene);
    drawings
        .iter()
        .flat_map(Drawing::texts)
        .map(str::to_owned)
        .collect()
}

fn english(game: &Game) -> Scene<'_> {
    scene(game, Locale::default())
}

fn parts(game: &Game) -> Vec<BoardPart> {
    let pictures = super::board_pictures(&english(game)).unwrap();
    pictures.iter().map(|picture| picture.part).collect()
}

fn assert_all_flawless(drawings: &[Drawing], what: impl std::fmt::Debug) {
    for drawing in drawings {
        assert_flawless(drawing, &what);
        assert_nothing_cut_short(drawing, &what);
    }
}

fn assert_flawless(drawing: &Drawing, what: impl std::fmt::Debug) {
    assert_eq!(drawing.flaws(), [""; 0], "{what:?}");
}

fn assert_nothing_cut_short(drawing: &Drawing, what: impl std::fmt::Debug) {
    let cut: Vec<&str> = drawing.texts().filter(|text| text.contains('…')).collect();
    assert_eq!(cut, [""; 0], "{what:?}");
}

/// Red, green and blue for each pixel.
fn decode(png: &[u8]) -> Vec<u8> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    match reader.next_frame(&mut pixels).unwrap().color_type {
        png::ColorType::Rgba => pixels
            .chunks(4)
            .flat_map(|pixel| &pixel[..3])
            .copied()
            .collect(),
        _ => pixels,
    }
}
