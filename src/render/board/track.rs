//! The conflict track, with each capital over its owner's city.

use super::WIDTH;
use crate::render::engine::{Area, Pen, Point, Text};
use crate::render::signs;
use crate::render::theme::{GOLD, INVASION, MUTED, PAPER, Rgb, SIEGE, SKIRMISH, TILE, WHITE};
use crate::rules::{Seat, Track};

pub const HEIGHT: i32 = 102;
const SPACE: i32 = 60;
/// The first and last space of each stretch that scores alike.
const ZONES: [(i8, i8, Rgb); 3] = [(1, 2, SKIRMISH), (3, 5, INVASION), (6, 8, SIEGE)];

pub fn draw(pen: &mut Pen, track: Track) {
    pen.fill(Area::around(place(0), SPACE - 4, 50), 8, TILE);
    pen.tinted("diamond", place(0), 26, MUTED);
    // The first seat's city is on the left, so the second seat attacks leftwards.
    draw_half(pen, track, Seat::First, -1, "chevron-left");
    draw_half(pen, track, Seat::Second, 1, "chevron-right");
    pen.icon("pawn", place(track.pawn()), 74);
}

fn draw_half(pen: &mut Pen, track: Track, defender: Seat, side: i8, chevron: &'static str) {
    for (first, last, colour) in ZONES {
        let ((from, y), (to, _)) = (place(side * first), place(side * last));
        let middle = (from + to) / 2;
        let zone = Area::around((middle, y), (to - from).abs() + SPACE - 4, 50);
        pen.fill(zone, 8, colour);
        pen.tinted("points", (middle - 13, 88), 19, MUTED);
        pen.write(
            Text::bold(Track::points_for(first), 19, MUTED),
            (middle + 1, 88),
        );
    }
    let (capital, invaded) = (Track::CAPITAL as i8, track.lead(defender.other()));
    for space in 1..capital {
        if space < invaded {
            pen.tinted(chevron, place(side * space), 48, WHITE);
        } else {
            pen.disc(place(side * space), 7, MUTED);
        }
    }
    if invaded < capital {
        let (x, y) = place(side * capital);
        pen.tinted("capital", (x + 10 * i32::from(side), y - 2), 66, PAPER);
    }
    for (distance, coins) in track.looting_left(defender) {
        let (x, y) = place(side * distance as i8);
        let centre = (x + 7 * i32::from(side), y);
        signs::coin(pen, "coin-loss", &format!("−{coins}"), centre, 60, GOLD);
    }
}

fn place(space: i8) -> Point {
    (WIDTH / 2 + SPACE * i32::from(space), 42)
}
