//! The picture of the four wonders on offer.

use super::header;
use super::layout::BoardLayout;
use super::marks::Target;
use crate::i18n::{Named, letters, t};
use crate::render::engine::{Area, Drawing, Pen, Text};
use crate::render::size::{MAX_HEIGHT, WIDTH};
use crate::render::theme::{self, GOLD, MUTED, PAPER};
use crate::render::wonder::{self, CARD};
use crate::rules::{Age, Move, Seat, Wonder};

const GAP: i32 = 7;

pub fn lay_out(board: &BoardLayout) -> Drawing {
    let [sky, ..] = theme::scenery(Age::I);
    let mut drawing = Drawing::new(WIDTH, MAX_HEIGHT).with_background(sky);
    let pen = &mut drawing.pen();
    header::draw_for_draft(pen, board);
    let mut unshown_pick = last_pick(board);
    for ((letter, wonder), place) in letters(board.table.offer()).zip(0..) {
        let left = GAP + place % 2 * (CARD.width + GAP);
        let top = header::HEIGHT + GAP + place / 2 * (CARD.height + GAP);
        let pen = &mut pen.at((left, top));
        match wonder {
            Some(wonder) => {
                wonder::draw_card(pen, wonder, Some(letter), board.locale);
                board.draw_marks(pen, &[Target::Wonder(wonder)], CARD);
            }
            None => {
                pen.dashed_frame(CARD.grown(-1), 14, MUTED);
                if let Some((seat, wonder)) = unshown_pick.take() {
                    draw_last_pick(pen, board, seat, wonder);
                }
            }
        }
    }
    drawing
}

fn last_pick(board: &BoardLayout) -> Option<(Seat, Wonder)> {
    board.recent.iter().rev().find_map(|step| match step.mv {
        Move::Pick(wonder) => Some((step.seat, wonder)),
        _ => None,
    })
}

/// Stands in the first empty place.
fn draw_last_pick(pen: &mut Pen, board: &BoardLayout, seat: Seat, wonder: Wonder) {
    const LEFT: i32 = 150;
    let (locale, room) = (board.locale, CARD.width - LEFT - 12);
    wonder::draw(pen, wonder, (78, CARD.centre().1), 116);
    pen.write(
        Text::bold(t!(locale, "picture-last-move"), 22, GOLD),
        (LEFT, 62),
    );
    pen.write(board.names[seat].heading(32, PAPER, room), (LEFT, 100));
    let verb = Text::regular(t!(locale, "picture-did", what = "pick"), 24, MUTED);
    pen.write(verb, (LEFT, 136));
    let name = Text::bold(wonder.name(locale), 28, PAPER);
    pen.paragraph(&name, Area::new(LEFT, 154, room, 62));
}
