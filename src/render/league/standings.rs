//! The standings: a row for each player, with their place and their figures under headings.

use super::frame::{self, HEADINGS_Y, MARGIN, ROW_HEIGHT, TEXT_SIZE};
use crate::render::engine::{Drawing, Pen, Point, Text};
use crate::render::size::WIDTH;
use crate::render::theme::{FAINT, GOLD, MUTED, PANEL, PAPER, SOCKET_INK, WARNING, WHITE};

const PLACE_RIGHT: i32 = 52;
const MARK_X: i32 = 78;
const NAME_X: i32 = 102;
const COLUMN_GAP: i32 = 24;

pub struct StandingsTable {
    /// Of the figures. The first column is the one that ranks.
    pub headings: Vec<String>,
    pub rows: Vec<StandingsRow>,
}

pub struct StandingsRow {
    pub place: usize,
    pub name: String,
    pub mark: Option<RowMark>,
    pub figures: Vec<String>,
}

/// Each has a shape of its own, for readers who cannot tell the colours apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowMark {
    Champion,
    Promoted,
    Relegated,
    Withdrawn,
}

pub fn lay_out(title: &str, table: &StandingsTable) -> Drawing {
    let mut drawing = frame::titled(title, ROW_HEIGHT * table.rows.len() as i32);
    let pen = &mut drawing.pen();
    let (columns, names_end) = columns(table);
    for (heading, &x) in table.headings.iter().zip(&columns) {
        pen.write_centred(frame::heading(heading), (x, HEADINGS_Y));
    }
    for (index, row) in table.rows.iter().enumerate() {
        let area = frame::row_area(index);
        let y = area.centre().1;
        if index % 2 == 0 {
            pen.fill(area, 8, PANEL);
        }
        pen.write_ending_at(Text::bold(row.place, TEXT_SIZE, MUTED), (PLACE_RIGHT, y));
        if let Some(mark) = row.mark {
            draw_mark(pen, mark, (MARK_X, y));
        }
        let ink = match row.mark {
            Some(RowMark::Withdrawn) => FAINT,
            _ => WHITE,
        };
        pen.write(frame::name(&row.name, ink, names_end - NAME_X), (NAME_X, y));
        for (column, (text, &x)) in row.figures.iter().zip(&columns).enumerate() {
            pen.write_centred(figure(text, column), (x, y));
        }
    }
    drawing
}

fn figure(text: &str, column: usize) -> Text {
    match column {
        0 => Text::bold(text, TEXT_SIZE + 2, GOLD),
        _ => Text::regular(text, TEXT_SIZE, PAPER),
    }
}

/// The middle of each column of figures, and where the room for names ends.
fn columns(table: &StandingsTable) -> (Vec<i32>, i32) {
    let mut left = WIDTH - MARGIN;
    let mut middles = vec![0; table.headings.len()];
    for (column, heading) in table.headings.iter().enumerate().rev() {
        let texts = table.rows.iter().filter_map(|row| row.figures.get(column));
        let widths = texts.map(|text| figure(text, column).width());
        let width =
            widths.fold(frame::heading(heading).width().max(TEXT_SIZE), i32::max) + COLUMN_GAP;
        left -= width;
        middles[column] = left + width / 2;
    }
    (middles, left)
}

fn draw_mark(pen: &mut Pen, mark: RowMark, centre: Point) {
    let (x, y) = (centre.0 as f32, centre.1 as f32);
    let triangle = |tip: f32| [(x - 13.0, y - tip), (x + 13.0, y - tip), (x, y + tip)];
    match mark {
        RowMark::Champion => pen.tinted("crown", centre, 30, GOLD),
        RowMark::Promoted => pen.polygon(&triangle(-11.0), SOCKET_INK),
        RowMark::Relegated => pen.polygon(&triangle(11.0), WARNING),
        RowMark::Withdrawn => pen.tinted("cross", centre, 24, FAINT),
    }
}
