//! A part of a knockout's bracket: a column for each round, with lines to where the winners go.

use super::frame::{self, BODY_Y, HEADINGS_Y, MARGIN, TEXT_SIZE};
use crate::render::engine::{Area, Drawing, Pen, Text};
use crate::render::size::WIDTH;
use crate::render::theme::{GOLD, INK, MUTED, OUTLINE, PANEL, TILE, WHITE};

/// The most matches of its first round, and the most rounds, that fit one picture.
pub const MOST_BRACKET_MATCHES: usize = 4;
pub const MOST_BRACKET_ROUNDS: usize = 3;

/// The height that a match of the first round has to itself.
const PITCH: i32 = 122;
const SIDE_HEIGHT: i32 = 50;
const COLUMN_GAP: i32 = 28;
const PADDING: i32 = 10;

pub struct Bracket {
    /// Each has half the matches of the one before.
    pub rounds: Vec<BracketRound>,
}

pub struct BracketRound {
    pub name: String,
    pub matches: Vec<[BracketSide; 2]>,
}

#[derive(Default)]
pub struct BracketSide {
    /// Nothing, while it is not known or if there is nobody.
    pub name: Option<String>,
    pub points: Option<String>,
    pub goes_on: bool,
}

pub fn lay_out(title: &str, bracket: &Bracket) -> Drawing {
    let first_matches = bracket
        .rounds
        .first()
        .map_or(0, |round| round.matches.len());
    let mut drawing = frame::titled(title, PITCH * first_matches as i32);
    let pen = &mut drawing.pen();
    let count = bracket.rounds.len().max(1) as i32;
    let width = (WIDTH - 2 * MARGIN - (count - 1) * COLUMN_GAP) / count;
    for (round, column) in bracket.rounds.iter().zip(0..) {
        let (left, pitch) = (MARGIN + column * (width + COLUMN_GAP), PITCH << column);
        pen.write_centred(frame::heading(&round.name), (left + width / 2, HEADINGS_Y));
        for (sides, row) in round.matches.iter().zip(0..) {
            let middle = BODY_Y + row * pitch + pitch / 2;
            if column > 0 {
                draw_lines_to(pen, (left, middle), pitch / 4);
            }
            for (side, top) in sides.iter().zip([middle - SIDE_HEIGHT - 1, middle + 1]) {
                draw_side(pen, side, Area::new(left, top, width, SIDE_HEIGHT));
            }
        }
    }
    drawing
}

/// From the two matches of the round before, which stand `reach` above and below.
fn draw_lines_to(pen: &mut Pen, (left, middle): (i32, i32), reach: i32) {
    let (half, thickness) = (COLUMN_GAP / 2, 4);
    for y in [middle - reach, middle + reach] {
        pen.fill(
            Area::new(left - COLUMN_GAP, y - thickness / 2, half, thickness),
            0,
            OUTLINE,
        );
    }
    pen.fill(
        Area::around((left - half, middle), thickness, 2 * reach + thickness),
        0,
        OUTLINE,
    );
    pen.fill(
        Area::new(left - half, middle - thickness / 2, half, thickness),
        0,
        OUTLINE,
    );
}

fn draw_side(pen: &mut Pen, side: &BracketSide, area: Area) {
    let Some(name) = &side.name else {
        return pen.fill(area, 8, PANEL);
    };
    let (plate, ink, points_ink) = if side.goes_on {
        (GOLD, INK, INK)
    } else {
        (TILE, WHITE, MUTED)
    };
    pen.fill(area, 8, plate);
    let (y, mut right) = (area.centre().1, area.right() - PADDING);
    if let Some(points) = &side.points {
        let points = Text::bold(points, TEXT_SIZE, points_ink);
        let width = points.width();
        pen.write_ending_at(points, (right, y));
        right -= width + PADDING;
    }
    let left = area.x + PADDING;
    pen.write(frame::name(name, ink, right - left), (left, y));
}
