//! The cards of the age.

use super::{View, WIDTH};
use crate::i18n::lettered_cards;
use crate::render::card::{Format, RADIUS};
use crate::render::engine::{Area, Pen, Point, Text};
use crate::render::signs;
use crate::render::theme::{CHAINED, GOLD, INK, LOCKED, WHITE};
use crate::rules::{Age, Card, Event, Place, Slot};

const GAP: i32 = 8;

/// Where the cards of an age lie.
struct Grid {
    age: Age,
    format: Format,
    /// The cards in the longest row.
    columns: i32,
    top: i32,
    /// What shows of a row that was dealt face up, and of one dealt face down.
    face_up_row: i32,
    face_down_row: i32,
}

impl Grid {
    fn of(age: Age) -> Grid {
        let (columns, top, face_up_row, face_down_row) = match age {
            Age::I | Age::II => (6, 112, 134, 64),
            Age::III => (4, 106, 110, 36),
        };
        Grid {
            age,
            format: Format::of(age),
            columns,
            top,
            face_up_row,
            face_down_row,
        }
    }

    fn corner(&self, slot: Slot) -> Point {
        let (row, column) = (
            i32::from(slot.row(self.age)),
            i32::from(slot.column(self.age)),
        );
        let pitch = self.format.width + GAP;
        let left = (WIDTH - self.columns * pitch + GAP) / 2;
        let down = (row + 1) / 2 * self.face_up_row + row / 2 * self.face_down_row;
        (left + column * pitch / 2, self.top + down)
    }
}

pub fn draw(pen: &mut Pen, view: &View) {
    let structure = view.table.structure();
    let grid = Grid::of(structure.age());
    let free = Vec::from_iter(lettered_cards(structure));
    for slot in structure.occupied() {
        let pen = &mut pen.at(grid.corner(slot));
        match structure.place(slot) {
            Place::Empty => {}
            Place::FaceDown(back) => grid.format.draw_back(pen, back, grid.face_down_row - 4),
            Place::FaceUp(card) => match free.iter().find(|(_, (other, _))| *other == slot) {
                Some(&(letter, _)) => draw_free(pen, view, &grid.format, card, letter),
                None => grid.format.draw_covered(pen, card, view.locale),
            },
        }
    }
}

fn draw_free(pen: &mut Pen, view: &View, format: &Format, card: Card, letter: char) {
    let body = Area::sized(format.width, format.free_height);
    format.draw_pale(pen, card, body.height, view.locale);
    let turned_up =
        |event: &Event| matches!(*event, Event::TurnedUp { card: up, .. } if up == card);
    if view.recent_events().any(turned_up) {
        pen.frame(body.grown(-1), RADIUS - 1, GOLD, 6);
        view.mark_as_new(pen, (body.centre().0, -7));
    }

    let city = view.table.city(view.table.seat());
    let bill = city.card_bill(card);
    let affordable = bill.total() <= city.coins();
    let note = match (affordable, bill.chain) {
        (false, _) => Some(("lock", LOCKED)),
        (true, Some(_)) => Some(("link", CHAINED)),
        (true, None) => None,
    };
    // A narrow card has room for the note only if its pill moves aside.
    let aside = if note.is_some() {
        (111 - body.width / 2).max(0)
    } else {
        0
    };
    let (x, y) = (body.centre().0 - aside, body.bottom() - 38);
    pen.fill(Area::around((x, y), 134, 62), 31, INK);
    pen.write_centred(Text::bold(letter, 58, WHITE), (x - 29, y));
    signs::price(pen, bill.total(), affordable, (x + 36, y), 58);
    if let Some((id, colour)) = note {
        pen.tinted(id, (x + 86, y), 34, colour);
    }
}
