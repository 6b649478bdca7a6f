//! The cross table: what each row's player has scored against each column's.

use std::cmp::Ordering;

use super::frame::{self, HEADINGS_Y, MARGIN, ROW_HEIGHT, SMALLEST_SIZE, TEXT_SIZE};
use crate::render::engine::{Area, Drawing, Pen, Text};
use crate::render::size::WIDTH;
use crate::render::theme::{GOLD, INK, MUTED, OUTLINE, PANEL, PAPER, TILE, WHITE};

const NUMBER_RIGHT: i32 = 46;
const NAME_X: i32 = 58;
/// The cells together leave the names at least this far to the right.
const NAMES_END: i32 = 240;
const WIDEST_CELL: i32 = 76;

pub struct CrossTable {
    /// The numbers of the opponents, as they stand before the rows.
    pub columns: Vec<usize>,
    pub rows: Vec<CrossRow>,
}

pub struct CrossRow {
    pub number: usize,
    pub name: String,
    pub cells: Vec<CrossCell>,
}

pub enum CrossCell {
    /// Where a player would meet themselves.
    Own,
    NoResult,
    /// The points, and how they compare with the opponent's.
    Scored(String, Ordering),
}

pub fn lay_out(title: &str, table: &CrossTable) -> Drawing {
    let mut drawing = frame::titled(title, ROW_HEIGHT * table.rows.len() as i32);
    let pen = &mut drawing.pen();
    let count = table.columns.len().max(1) as i32;
    let width = ((WIDTH - MARGIN - NAMES_END) / count).min(WIDEST_CELL);
    let left = WIDTH - MARGIN - count * width;
    let middle = |column: usize| left + width * column as i32 + width / 2;
    for (column, number) in table.columns.iter().enumerate() {
        pen.write_centred(frame::heading(number), (middle(column), HEADINGS_Y));
    }
    for (index, row) in table.rows.iter().enumerate() {
        let area = frame::row_area(index);
        let y = area.centre().1;
        if index % 2 == 0 {
            pen.fill(area, 8, PANEL);
        }
        pen.write_ending_at(Text::bold(row.number, TEXT_SIZE, MUTED), (NUMBER_RIGHT, y));
        pen.write(
            frame::name(&row.name, WHITE, left - NAME_X - 4),
            (NAME_X, y),
        );
        for (column, cell) in row.cells.iter().enumerate() {
            draw_cell(
                pen,
                cell,
                Area::around((middle(column), y), width - 4, ROW_HEIGHT - 4),
            );
        }
    }
    drawing
}

fn draw_cell(pen: &mut Pen, cell: &CrossCell, area: Area) {
    match cell {
        CrossCell::Own => pen.tinted("diamond", area.centre(), 16, OUTLINE),
        CrossCell::NoResult => pen.frame(area.grown(-1), 6, TILE, 2),
        CrossCell::Scored(points, comparison) => {
            let (plate, ink) = match comparison {
                Ordering::Greater => (GOLD, INK),
                Ordering::Equal => (MUTED, INK),
                Ordering::Less => (TILE, PAPER),
            };
            pen.fill(area, 6, plate);
            pen.write_centred(Text::bold(points, SMALLEST_SIZE + 2, ink), area.centre());
        }
    }
}
