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

/// During the draft the cities grow, as the players pick their wonders.
pub fn height(board: &BoardLayout) -> i32 {
    places(board) * (TILE_AREA.height + GAP)
}

fn places(board: &BoardLayout) -> i32 {
    let [first, second] = Seat::BOTH.map(|seat| board.table.city(seat).wonders().len());
    first.max(second) as i32
}

pub fn draw(pen: &mut Pen, board: &BoardLayout, seat: Seat) {
    let (city, unbuilt) = (board.table.city(seat), board.table.unbuilt_wonders(seat));
    let mut wonders = unbuilt.iter().chain(city.wonders() - unbuilt);
    for place in 0..places(board) {
        let pen = &mut pen.at((0, place * (TILE_AREA.height + GAP)));
        let Some(wonder) = wonders.next() else {
            pen.dashed_frame(TILE_AREA.grown(-1), 8, OUTLINE);
            continue;
        };
        let ink = if city.built_wonders().contains(wonder) {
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

    let city = board.table.city(seat);
    let price = city.wonder_bill(wonder).total();
    signs::price(pen, price, price <= city.coins(), PRICE, 38);
}
