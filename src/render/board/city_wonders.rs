//! A city's four wonders.

use super::View;
use crate::i18n::{Named, t};
use crate::render::engine::{Area, Pen, Text};
use crate::render::signs::{self, Ground, Row};
use crate::render::theme::{BUILT, GROUND, INK, MUTED, OUTLINE, PALE_GOLD, PAPER, TILE, WARNING};
use crate::render::wonder;
use crate::rules::{City, Event, Seat, Wonder};

const PLACES: i32 = 4;
const FLAT: Area = Area::sized(280, 80);
const UPRIGHT: Area = Area::sized(136, 254);
/// Where the picture of a flat tile is centred, and where its print begins.
const PICTURE: (i32, i32) = (40, 40);
const PRINT_LEFT: i32 = 82;

pub fn draw(pen: &mut Pen, view: &View, seat: Seat) {
    let city = view.table.city(seat);
    for (wonder, place) in city.wonders().iter().zip(0..) {
        let pen = &mut pen.at((place % 2 * (FLAT.width + 4), place / 2 * (FLAT.height + 5)));
        let ink = if city.built_wonders().contains(wonder) {
            draw_built(pen, view, wonder);
            PALE_GOLD
        } else if view.table.lost_wonder() == Some(wonder) {
            draw_lost(pen, view, wonder);
            MUTED
        } else {
            draw_unbuilt(pen, view, city, wonder);
            PAPER
        };
        let name = Text::bold(wonder.name(view.locale), 20, ink);
        pen.write(name.within(FLAT.width - PRINT_LEFT - 5), (PRINT_LEFT, 14));
    }
}

fn draw_built(pen: &mut Pen, view: &View, wonder: Wonder) {
    pen.fill(FLAT, 8, BUILT);
    pen.frame(FLAT, 8, PALE_GOLD, 2);
    wonder::draw(pen, wonder, PICTURE, 72);
    let effects = signs::of_effects(wonder.effects(), view.locale);
    Row::fitted(effects, 38, 156).draw(pen, (PRINT_LEFT, 53), Ground::Dark);
    pen.disc((258, 55), 15, PALE_GOLD);
    pen.tinted("check", (258, 55), 20, INK);
    let built =
        |event: &Event| matches!(*event, Event::WonderBuilt { wonder: new, .. } if new == wonder);
    if view.recent_events().any(built) {
        view.mark_as_new(pen, (PICTURE.0, 66));
    }
}

fn draw_lost(pen: &mut Pen, view: &View, wonder: Wonder) {
    pen.dashed_frame(FLAT, 8, OUTLINE);
    pen.tinted(wonder::symbol(wonder), PICTURE, 72, OUTLINE);
    pen.icon("cross", PICTURE, 62);
    let lost = Text::bold(t!(view.locale, "picture-wonder-lost"), 22, WARNING);
    pen.write(lost.within(FLAT.width - PRINT_LEFT - 5), (PRINT_LEFT, 52));
}

fn draw_unbuilt(pen: &mut Pen, view: &View, city: &City, wonder: Wonder) {
    pen.fill(FLAT, 8, TILE);
    wonder::draw(pen, wonder, PICTURE, 72);
    let effects = signs::of_effects(wonder.effects(), view.locale);
    Row::fitted(effects, 28, 146).draw(pen, (PRINT_LEFT, 40), Ground::Dark);
    pen.fill(Area::new(PRINT_LEFT - 2, 55, 172, 23), 8, GROUND);
    Row::fitted(signs::of_cost(wonder.cost()), 21, 140).draw(
        pen,
        (PRINT_LEFT + 2, 66),
        Ground::Dark,
    );
    let price = city.wonder_bill(wonder).total();
    signs::price(pen, price, price <= city.coins(), (253, 53), 48);
}

/// During the draft there is room for them to stand upright.
pub fn draw_drafted(pen: &mut Pen, view: &View, seat: Seat) {
    let mut wonders = view.table.city(seat).wonders().iter();
    for place in 0..PLACES {
        let pen = &mut pen.at((place * (UPRIGHT.width + 7), 0));
        match wonders.next() {
            Some(wonder) => draw_upright(pen, view, wonder),
            None => {
                pen.dashed_frame(UPRIGHT, 8, OUTLINE);
                pen.tinted("wonder", UPRIGHT.centre(), 56, OUTLINE);
            }
        }
    }
}

fn draw_upright(pen: &mut Pen, view: &View, wonder: Wonder) {
    let (middle, room) = (UPRIGHT.centre().0, UPRIGHT.width - 8);
    pen.fill(UPRIGHT, 8, TILE);
    wonder::draw(pen, wonder, (middle, middle), room);
    let name = Text::bold(wonder.name(view.locale), 19, PAPER);
    pen.centred_paragraph(&name, Area::new(4, 136, room, 44));
    let effects = signs::of_effects(wonder.effects(), view.locale);
    Row::fitted(effects, 34, room).draw_centred(pen, (middle, 200), Ground::Dark);
    let strip = Area::new(4, 222, room, 28);
    pen.fill(strip, 8, GROUND);
    Row::fitted(signs::of_cost(wonder.cost()), 23, room - 4).draw_centred(
        pen,
        strip.centre(),
        Ground::Dark,
    );
    let picked =
        |event: &Event| matches!(*event, Event::Picked { wonder: new, .. } if new == wonder);
    if view.recent_events().any(picked) {
        view.mark_as_new(pen, (middle, 6));
    }
}
