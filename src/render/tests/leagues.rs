//! A league's pictures at their fullest are whole, and can be read on a phone.

use std::cmp::Ordering;

use super::legibility::{PHONE, shown};
use super::*;
use crate::render::league::{self, *};
use crate::render::size::MAX_HEIGHT;

const NAMES: [&str; 6] = [
    "Błażej",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "李小龙🔥",
    "🔥",
    "Gregory the Great",
    "שרה",
];

fn name(index: usize) -> String {
    NAMES[index % NAMES.len()].to_owned()
}

fn assert_readable(picture: LeaguePicture) {
    let drawing = league::lay_out(&format!("{} · Dywizja 22", "W".repeat(50)), &picture);
    assert_flawless(&drawing, "a league's picture");
    assert!(drawing.size().1 <= MAX_HEIGHT);
    assert!(drawing.texts().any(|text| text.ends_with("Dywizja 22")));
    for (text, size) in drawing.text_sizes() {
        assert!(
            shown(&drawing, size, PHONE) >= 9.0,
            "{text} has size {size}"
        );
    }
}

#[test]
fn the_standings() {
    let marks = [
        RowMark::Champion,
        RowMark::Promoted,
        RowMark::Relegated,
        RowMark::Withdrawn,
    ];
    let row = |index: usize| StandingsRow {
        place: 53 + index,
        name: name(index),
        mark: marks.get(index % 5).copied(),
        figures: ["125.5", "125", "10", "100", "12.5", "7812.25"]
            .map(String::from)
            .into(),
    };
    assert_readable(LeaguePicture::Standings(StandingsTable {
        headings: ["Points", "W", "D", "L", "H2H", "SB"]
            .map(String::from)
            .into(),
        rows: (0..MOST_TABLE_ROWS).map(row).collect(),
    }));
}

#[test]
fn the_cross_table() {
    let cell = |index: usize| match index % 5 {
        0 => CrossCell::Own,
        1 => CrossCell::NoResult,
        2 => CrossCell::Scored("1½".to_owned(), Ordering::Greater),
        3 => CrossCell::Scored("½".to_owned(), Ordering::Equal),
        _ => CrossCell::Scored("0".to_owned(), Ordering::Less),
    };
    for count in [2, MOST_TABLE_ROWS] {
        let row = |index: usize| CrossRow {
            number: 53 + index,
            name: name(index),
            cells: (index..index + count).map(cell).collect(),
        };
        assert_readable(LeaguePicture::CrossTable(CrossTable {
            columns: (53..53 + count).collect(),
            rows: (0..count).map(row).collect(),
        }));
    }
}

#[test]
fn the_bracket() {
    let side = |index: usize| BracketSide {
        name: (index != 7).then(|| name(index)),
        points: Some("2½".to_owned()),
        goes_on: index.is_multiple_of(2),
    };
    let round = |index: usize| BracketRound {
        name: "Quarter-finals".to_owned(),
        matches: Vec::from_iter(
            (0..MOST_BRACKET_MATCHES >> index).map(|at| [side(2 * at), side(2 * at + 1)]),
        ),
    };
    for rounds in 1..=MOST_BRACKET_ROUNDS {
        let rounds = (0..rounds).map(round).collect();
        assert_readable(LeaguePicture::Bracket(Bracket { rounds }));
    }
}
