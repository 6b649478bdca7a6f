//! The pictures' tests, and what they share.

mod baseline;
mod charts;
mod content;
mod fit;
mod games;
mod icons;
mod legibility;
mod snapshots;

use std::io::Cursor;

use super::Scene;
use super::engine::Drawing;
use crate::i18n::{Locale, t};
use crate::rules::{Deal, Game, Move, Phase};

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

fn first_position(wanted: impl Fn(&Game) -> bool) -> Game {
    all_positions().find(wanted).expect("some game gets there")
}

fn first_in(phase: Phase) -> Game {
    first_position(|game| game.table().phase() == phase)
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
