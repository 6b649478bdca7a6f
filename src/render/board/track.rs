//! The conflict track. Each capital is on the side of its owner's city in the picture below.

use super::options;
use crate::render::engine::{Area, Pen, Point, Text};
use crate::render::signs::{self, Backdrop, Row};
use crate::render::size::WIDTH;
use crate::render::theme::{
    DISCOUNT, FAR_ZONE, GOLD, INK, MIDDLE_ZONE, MUTED, NEAR_ZONE, PAPER, Rgb, TILE, WHITE,
};
use crate::rules::{Expansion, MilitaryToken, Seat, Table, Track};

const HEIGHT: i32 = 88;
/// The row above the track, for Minerva's pawn and the numbers of the spaces.
const UPPER_ROW: i32 = 46;
const SPACE: i32 = 41;
const ZONE_HEIGHT: i32 = 42;
const POINTS_Y: i32 = 71;
/// The first and last space of each stretch that scores the same points.
const ZONES: [(i8, i8, Rgb); 3] = [(1, 2, NEAR_ZONE), (3, 5, MIDDLE_ZONE), (6, 8, FAR_ZONE)];

/// All that the track's picture shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TrackLayout {
    track: Track,
    /// With Agora the military tokens act in the senate, and take no coins.
    has_senate: bool,
    /// While a player chooses a space or a token, which the buttons name by its distance.
    is_numbered: bool,
}

impl TrackLayout {
    pub fn of(table: &Table) -> TrackLayout {
        TrackLayout {
            track: table.track(),
            has_senate: table.rules().has(Expansion::Agora),
            is_numbered: options::is_on_the_track(table.phase()),
        }
    }

    pub fn height(self) -> i32 {
        let has_upper_row = self.is_numbered || self.track.minerva().is_some();
        HEIGHT + if has_upper_row { UPPER_ROW } else { 0 }
    }

    pub fn draw(self, pen: &mut Pen) {
        let (pen, track) = (&mut pen.at((0, self.height() - HEIGHT)), self.track);
        pen.fill(Area::around(place(0), SPACE - 3, ZONE_HEIGHT), 6, TILE);
        pen.tinted("diamond", place(0), 20, MUTED);
        // The first seat's city is on the left, so the second seat attacks leftwards.
        draw_half(pen, track, Seat::First, -1, "chevron-left");
        draw_half(pen, track, Seat::Second, 1, "chevron-right");
        for token in track.tokens() {
            self.draw_token(pen, token);
        }
        if self.is_numbered {
            let capital = Track::CAPITAL as i8;
            for space in (-capital..=capital).filter(|&space| Some(space) != track.minerva()) {
                pen.write_centred(Text::bold(space.abs(), 30, PAPER), (place(space).0, -18));
            }
        }
        if let Some(space) = track.minerva() {
            let x = place(space).0;
            pen.tinted("pointer", (x, 2), 18, DISCOUNT);
            pen.icon("minerva", (x, -23), 42);
        }
        pen.icon("pawn", place(track.pawn()), 54);
    }

    /// A token begins at the space on which the pawn would reach it, and extends outwards.
    fn draw_token(self, pen: &mut Pen, token: MilitaryToken) {
        let ((x, y), outwards) = (
            place(token.position()),
            i32::from(token.position().signum()),
        );
        if !self.has_senate {
            let (_, coins) = Track::LOOTING[token.rank()];
            return signs::coin(
                pen,
                "coin-loss",
                &format!("−{coins}"),
                (x + 7 * outwards, y),
                50,
                GOLD,
            );
        }
        let effects = token.senate_effects().iter().copied();
        let row = Row::fitted(
            effects.flat_map(signs::of_expansion_effect).collect(),
            36,
            WIDTH,
        );
        let width = row.width() + 14;
        let plate = Area::around((x + (width / 2 - 18) * outwards, y), width, 50);
        pen.fill(plate, 14, GOLD);
        pen.fill(plate.grown(-3), 11, INK);
        row.draw_centred(pen, plate.centre(), Backdrop::Dark);
    }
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
}

fn place(space: i8) -> Point {
    (WIDTH / 2 + SPACE * i32::from(space), 29)
}
