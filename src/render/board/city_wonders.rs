//! A city's wonders, one under another, those still to be built first.

use super::layout::BoardLayout;
use crate::i18n::{Named, t};
use crate::render::engine::{Area, Pen, Point, Text};
use crate::render::signs::{self, Backdrop, Row};
use crate::render::theme::{
    BACKGROUND, BUILT, INK, MUTED, OUTLINE, PALE_GOLD, PAPER, TILE, WARNING,
};
use crate::render::wonder;
use crate::rules::{Event, Seat, Wonder};

const GAP: i32 = 4;
const TILE_AREA: Area = Area::sized(382, 70);
const PICTURE: Point = (35, 35);
const PICTURE_SIZE: i32 = 66;
/// The upper line has the name and the price, and the lower one the cost and the effects.
const LINES_LEFT: i32 = 74;
const UPPER_Y: i32 = 18;
const LOWER_Y: i32 = 52;
const PRICE: Point = (TILE_AREA.width - 20, UPPER_Y);

/// A player can take wonders from the opponent, but the cities' picture has room only for this many.
const MOST_PLACES: usize = 4;
const PITCH: i32 = TILE_AREA.height + GAP;

/// During the draft the cities grow, as the players pick their wonders.
pub fn height(board: &BoardLayout) -> i32 {
    places(board) * PITCH
}

/// The height of the wonders for which the cities' picture has no room.
pub fn extra_height(board: &BoardLayout, seat: Seat) -> i32 {
    in_order(board, seat).skip(MOST_PLACES).count() as i32 * PITCH
}

fn places(board: &BoardLayout) -> i32 {
    let [first, second] = Seat::BOTH.map(|seat| board.table.city(seat).wonders().len());
    first.max(second).min(MOST_PLACES) as i32
}

fn in_order(board: &BoardLayout, seat: Seat) -> impl Iterator<Item = Wonder> {
    let unbuilt = board.table.unbuilt_wonders(seat);
    unbuilt
        .iter()
        .chain(board.table.city(seat).wonders() - unbuilt)
}

pub fn draw(pen: &mut Pen, board: &BoardLayout, seat: Seat) {
    let mut wonders = in_order(board, seat);
    for place in 0..places(board) {
        let pen = &mut pen.at((0, place * PITCH));
        match wonders.next() {
            Some(wonder) => draw_wonder(pen, board, seat, wonder),
            None => pen.dashed_frame(TILE_AREA.grown(-1), 8, OUTLINE),
        }
    }
}

pub fn draw_extra(pen: &mut Pen, board: &BoardLayout, seat: Seat) {
    for (wonder, place) in in_order(board, seat).skip(MOST_PLACES).zip(0..) {
        draw_wonder(&mut pen.at((0, place * PITCH)), board, seat, wonder);
    }
}

fn draw_wonder(pen: &mut Pen, board: &BoardLayout, seat: Seat, wonder: Wonder) {
    let ink = if board.table.city(seat).built_wonders().contains(wonder) {
        draw_built(pen, wonder);
        PALE_GOLD
    } else if board.table.lost_wonder() == Some(wonder) {
        draw_lost(pen, board, wonder);
        MUTED
    } else {
        draw_unbuilt(pen, board, seat, wonder);
        PAPER
    };
    let name = Text::bold(wonder.name(board.locale), 24, ink);
    pen.write(
        name.within(PRICE.0 - 22 - LINES_LEFT),
        (LINES_LEFT, UPPER_Y),
    );
    if board.recent_events().any(|event| is_about(event, wonder)) {
        board.mark_as_new(pen, (PICTURE.0, 56));
    }
}

fn is_about(event: &Event, shown: Wonder) -> bool {
    matches!(*event, Event::Picked { wonder, .. } | Event::WonderBuilt { wonder, .. } if wonder == shown)
}

fn draw_built(pen: &mut Pen, wonder: Wonder) {
    pen.fill(TILE_AREA, 8, BUILT);
    wonder::draw(pen, wonder, PICTURE, PICTURE_SIZE);
    pen.frame(TILE_AREA.grown(-1), 7, PALE_GOLD, 2);
    let effects = Row::fitted(signs::of_effects(wonder.effects()), 32, 240);
    effects.draw(pen, (LINES_LEFT, LOWER_Y - 2), Backdrop::Dark);
    let tick = (PRICE.0 - 4, TILE_AREA.centre().1 + 10);
    pen.disc(tick, 17, PALE_GOLD);
    pen.tinted("check", tick, 24, INK);
}

fn draw_lost(pen: &mut Pen, board: &BoardLayout, wonder: Wonder) {
    pen.dashed_frame(TILE_AREA.grown(-1), 8, OUTLINE);
    pen.tinted(wonder::symbol(wonder), PICTURE, PICTURE_SIZE, OUTLINE);
    pen.icon("cross", PICTURE, 54);
    let lost = Text::bold(t!(board.locale, "picture-wonder-lost"), 24, WARNING);
    pen.write(lost, (LINES_LEFT, LOWER_Y - 2));
}

fn draw_unbuilt(pen: &mut Pen, board: &BoardLayout, seat: Seat, wonder: Wonder) {
    pen.fill(TILE_AREA, 8, TILE);
    wonder::draw(pen, wonder, PICTURE, PICTURE_SIZE);
    let effects = Row::fitted(signs::of_effects(wonder.effects()), 32, 170);
    effects.draw(pen, (LINES_LEFT, LOWER_Y - 1), Backdrop::Dark);

    let room = TILE_AREA.width - LINES_LEFT - effects.width() - 14;
    let cost = Row::fitted(signs::of_cost(wonder.cost()), 30, room);
    let left = TILE_AREA.width - cost.width() - 10;
    let plate = Area::new(left, LOWER_Y - 16, cost.width() + 8, 32);
    pen.fill(plate, 7, BACKGROUND);
    cost.draw_centred(pen, plate.centre(), Backdrop::Dark);

    let price = board.table.wonder_bill(seat, wonder).total();
    signs::price(pen, price, price <= board.table.funds(seat), PRICE, 38);
}
