//! Notes in the corners of the sky that say what the last two moves were.

use super::layout::BoardLayout;
use super::note::{Note, Object};
use super::pyramid::Pyramid;
use crate::i18n::{Named, t};
use crate::render::engine::{Area, Pen, Text};
use crate::render::signs::Backdrop;
use crate::render::size::{MAX_HEIGHT, WIDTH};
use crate::render::theme::{BACKGROUND, GOLD, MUTED, PAPER, TILE};
use crate::render::{card, token, wonder};

const MARGIN: i32 = 4;
const HEIGHT: i32 = 98;
/// A note takes the greatest of these widths that the cards leave free.
const WIDTHS: [i32; 3] = [320, 256, 192];
const PADDING: i32 = 6;

/// A place for the last move's note and then one for the move before it, as far as the cards leave
/// room: above or beside the cards if possible, or else below them.
pub fn find_room(board: &BoardLayout, pyramid: &Pyramid, top: i32) -> Vec<Area> {
    let heights = [
        top + MARGIN,
        pyramid.bottom() - MARGIN - HEIGHT,
        pyramid.bottom(),
        MAX_HEIGHT - MARGIN - HEIGHT,
    ];
    let mut notes: Vec<Area> = Vec::new();
    for _ in Note::latest_first(board).take(2) {
        let mut corners = heights
            .into_iter()
            .filter(|&y| y > top && y + HEIGHT + MARGIN <= MAX_HEIGHT)
            .flat_map(corners_at);
        let is_free =
            |&area: &Area| !pyramid.overlaps(area) && !notes.iter().any(|note| note.overlaps(area));
        notes.extend(corners.find(is_free));
    }
    notes
}

/// The left and the right end of a row, at each width.
fn corners_at(y: i32) -> impl Iterator<Item = Area> {
    WIDTHS.into_iter().flat_map(move |width| {
        [MARGIN, WIDTH - MARGIN - width].map(|x| Area::new(x, y, width, HEIGHT))
    })
}

pub fn draw(pen: &mut Pen, board: &BoardLayout, areas: &[Area]) {
    let headings = [
        Text::bold(t!(board.locale, "picture-last-move"), 20, GOLD),
        Text::bold(t!(board.locale, "picture-move-before"), 20, MUTED),
    ];
    for ((note, heading), &area) in Note::latest_first(board).zip(headings).zip(areas) {
        draw_note(pen, board, heading, note, area);
    }
}

fn draw_note(pen: &mut Pen, board: &BoardLayout, heading: Text, note: Note, area: Area) {
    let (left, room) = (area.x + PADDING, area.width - 2 * PADDING);
    pen.fill(area, 10, BACKGROUND);
    pen.write(heading.within(room), (left + 1, area.y + 15));

    let verb = t!(board.locale, "picture-did", what = note.verb);
    let verb = Text::regular(verb, 22, MUTED);
    let name = board.names[note.seat].bold(22, PAPER, room - verb.width() - 6);
    pen.write(verb, (left + name.width() + 6, area.y + 38));
    pen.write(name, (left + 1, area.y + 38));
    draw_object(
        pen,
        board,
        note.object,
        Area::new(left, area.y + 52, room, 42),
    );
}

/// What was built, taken or chosen.
fn draw_object(pen: &mut Pen, board: &BoardLayout, object: Object, area: Area) {
    let picture = (area.x + area.height / 2, area.centre().1);
    let left = area.x + area.height + 5;
    let beside = Area::new(left, area.y, area.right() - left - 3, area.height - 2);
    let name = match object {
        Object::Card(card) => return card::draw_strip(pen, card, area, board.locale),
        Object::Other(sign, words) => {
            pen.fill(area, 6, TILE);
            sign.draw(pen, picture, area.height - 4, Backdrop::Dark);
            words
        }
        Object::Wonder(wonder) => {
            pen.fill(area, 6, TILE);
            wonder::draw(pen, wonder, picture, area.height);
            wonder.name(board.locale)
        }
        Object::Token(token) => {
            pen.fill(area, 6, TILE);
            token::draw(pen, token, picture, area.height);
            token.name(board.locale)
        }
        Object::Starter(seat) => {
            pen.fill(area, 6, TILE);
            pen.tinted("arrow", picture, 22, GOLD);
            let begins = Text::regular(t!(board.locale, "picture-begins"), 20, MUTED);
            let name = board.names[seat].bold(22, PAPER, beside.width - begins.width() + 4);
            pen.write(begins, (left + name.width() - 4, picture.1));
            return pen.write(name, (left - 9, picture.1));
        }
    };
    pen.paragraph(&Text::bold(name, 24, PAPER), beside);
}
