//! What a league's pictures share: the title, the rows and the sizes of their texts.

use crate::render::engine::{Area, Drawing, Text};
use crate::render::name::drawable;
use crate::render::size::WIDTH;
use crate::render::theme::{GOLD, MUTED, Rgb};

/// The most rows, and the most columns of a cross table, that fit one picture.
pub const MOST_TABLE_ROWS: usize = 12;

pub const MARGIN: i32 = 8;
pub const ROW_HEIGHT: i32 = 41;
/// The middle of the line of headings, and the top of what is under it.
pub const HEADINGS_Y: i32 = 78;
pub const BODY_Y: i32 = 100;
pub const TEXT_SIZE: i32 = 30;
/// A phone shows this at 9 points.
pub const SMALLEST_SIZE: i32 = 26;
/// The engine shrinks a text to 70% before it shortens it, and 70% of this is [`SMALLEST_SIZE`].
const SHRINKS_TO_SMALLEST: i32 = 38;
/// A shortened text keeps its end, which is where names and titles that begin alike differ.
const KEPT_LETTERS: usize = 3;

/// A picture with its title, and a body of that height.
pub fn titled(title: &str, body_height: i32) -> Drawing {
    let mut drawing = Drawing::new(WIDTH, BODY_Y + body_height + MARGIN);
    let title = Text::bold(drawable(title), SHRINKS_TO_SMALLEST, GOLD).no_taller_than(52);
    let title = title.within_keeping_end(WIDTH - 4 * MARGIN, 12);
    drawing.pen().write(title, (2 * MARGIN, 32));
    drawing
}

/// The band of a table's row.
pub fn row_area(index: usize) -> Area {
    let top = BODY_Y + ROW_HEIGHT * index as i32;
    Area::new(MARGIN, top, WIDTH - 2 * MARGIN, ROW_HEIGHT)
}

pub fn heading(text: impl ToString) -> Text {
    Text::regular(text, SMALLEST_SIZE, MUTED)
}

/// A player's name in that width, shortened rather than made too small to read.
pub fn name(name: &str, colour: Rgb, width: i32) -> Text {
    let name = Some(drawable(name))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| "?".to_owned());
    let usual = Text::bold(&name, TEXT_SIZE, colour);
    let fitted = if usual.width() <= width {
        usual
    } else {
        Text::bold(&name, SHRINKS_TO_SMALLEST, colour).within_keeping_end(width, KEPT_LETTERS)
    };
    fitted.no_taller_than(ROW_HEIGHT - 2)
}
