//! The conflict track. Each capital is on the side of its owner's city in the picture below.

use crate::render::engine::{Area, Pen, Point, Text};
use crate::render::signs;
use crate::render::size::WIDTH;
use crate::render::theme::{
    FAR_ZONE, GOLD, MIDDLE_ZONE, MUTED, NEAR_ZONE, PAPER, Rgb, TILE, WHITE,
};
use crate::rules::{Seat, Track};

pub const HEIGHT: i32 = 88;
const SPACE: i32 = 41;
const ZONE_HEIGHT: i32 = 42;
const POINTS_Y: i32 = 71;
/// The first and last space of each stretch that scores the same points.
const ZONES: [(i8, i8, Rgb); 3] = [(1, 2, NEAR_ZONE), (3, 5, MIDDLE_ZONE), (6, 8, FAR_ZONE)];

pub fn draw(pen: &mut Pen, track: Track) {
    pen.fill(Area::around(place(0), SPACE - 3, ZONE_HEIGHT), 6, TILE);
    pen.tinted("diamond", place(0), 20, MUTED);
    // The first seat's city is on the left, so the second seat attacks leftwards.
    draw_half(pen, track, Seat::First, -1, "chevron-left");
    draw_half(pen, track, Seat::Second, 1, "chevron-right");
    pen.icon("pawn", place(track.pawn()), 54);
}

fn draw_half(pen: &mut Pen, track: Track, defender: Seat, side: i8, chevron: &'static str) {
    for (first, last, colour) in ZONES {
        let ((from, y), (to, _)) = (place(side * first), place(side * last));
        let (middle, width) = ((from + to) / 2, (to - from).abs() + SPACE - 3);
        pen.fill(Area::around((middle, y), width, ZONE_HEIGHT), 6, colour);
        pen.tinted("points", (middle - 12, POINTS_Y), 24, MUTED);
        let points = Text::bold(Track::points_for(first), 24, MUTED);
        pen.write(points, (middle + 4, POINTS_Y));
    }
    let (capital, invaded) = (Track::CAPITAL as i8, track.lead(defender.other()));
    for space in 1..capital {
        if space < invaded {
            pen.tinted(chevron, place(side * space), 38, WHITE);
        } else {
            pen.disc(place(side * space), 5, MUTED);
        }
    }
    if invaded < capital {
        let (x, y) = place(side * capital);
        pen.tinted("capital", (x + 5 * i32::from(side), y - 2), 48, PAPER);
    }
    for (distance, coins) in track.looting_left(defender) {
        let (x, y) = place(side * distance as i8);
        let centre = (x + 7 * i32::from(side), y);
        signs::coin(pen, "coin-loss", &format!("−{coins}"), centre, 50, GOLD);
    }
}

fn place(space: i8) -> Point {
    (WIDTH / 2 + SPACE * i32::from(space), 29)
}
