//! Plaques in the corners of the sky that say what was just done.

use super::{SKY, View, WIDTH};
use crate::i18n::{Named, t};
use crate::render::engine::{Area, Pen, Text};
use crate::render::theme::{GOLD, GROUND, MUTED, PAPER, TILE};
use crate::render::{card, token, wonder};
use crate::rules::{Age, Move, Phase, Step};

const PLAQUE: Area = Area::sized(294, 104);
const MARGIN: i32 = 8;
/// Holds what was built, taken or chosen.
const OBJECT: Area = Area::new(8, 58, 278, 38);

pub fn draw(pen: &mut Pen, view: &View) {
    if view.table.phase() == Phase::Draft && view.ending.is_none() {
        return;
    }
    // The cards of age II stand on their point, which leaves the lower corners free.
    let top = if view.table.structure().age() == Age::II && view.ending.is_none() {
        SKY.bottom() - PLAQUE.height - MARGIN
    } else {
        SKY.y + MARGIN
    };
    let Some((last, earlier)) = view.recent.split_last() else {
        return;
    };
    let heading = Text::bold(t!(view.locale, "picture-last-move"), 16, GOLD);
    draw_plaque(&mut pen.at((MARGIN, top)), view, heading, last);
    if let Some(before) = earlier.last() {
        let heading = Text::bold(t!(view.locale, "picture-move-before"), 16, MUTED);
        let left = WIDTH - PLAQUE.width - MARGIN;
        draw_plaque(&mut pen.at((left, top)), view, heading, before);
    }
}

fn draw_plaque(pen: &mut Pen, view: &View, heading: Text, step: &Step) {
    let (left, room) = (OBJECT.x + 2, OBJECT.width - 4);
    pen.fill(PLAQUE, 12, GROUND);
    pen.write(heading.within(room), (left, 15));

    let verb = t!(view.locale, "picture-did", what = verb(step.mv));
    let verb = Text::regular(verb, 22, MUTED).within(room / 2);
    let name = view.names[step.seat].bold(22, PAPER);
    let name = name.within(room - verb.width() - 7);
    pen.write(verb, (left + name.width() + 7, 39));
    pen.write(name, (left, 39));
    draw_object(pen, view, step.mv);
}

fn verb(mv: Move) -> &'static str {
    match mv {
        Move::Pick(_) => "pick",
        Move::Build(_) => "build",
        Move::Discard(_) => "discard",
        Move::Wonder(..) => "wonder",
        Move::Token(_) => "token",
        Move::Destroy(_) => "destroy",
        Move::Revive(_) => "revive",
        Move::Start(_) => "start",
    }
}

fn draw_object(pen: &mut Pen, view: &View, mv: Move) {
    let emblem = (OBJECT.x + OBJECT.height / 2, OBJECT.centre().1);
    let named = |name: String| Text::bold(name, 22, PAPER);
    let name = match mv {
        Move::Build(card) | Move::Discard(card) | Move::Destroy(card) | Move::Revive(card) => {
            return card::draw_strip(pen, card, OBJECT, view.locale);
        }
        Move::Pick(wonder) | Move::Wonder(wonder, _) => {
            pen.fill(OBJECT, 8, TILE);
            wonder::draw(pen, wonder, emblem, OBJECT.height);
            named(wonder.name(view.locale))
        }
        Move::Token(token) => {
            pen.fill(OBJECT, 8, TILE);
            token::draw(pen, token, emblem, OBJECT.height);
            named(token.name(view.locale))
        }
        Move::Start(seat) => {
            pen.fill(OBJECT, 8, TILE);
            pen.tinted("arrow", emblem, 22, GOLD);
            view.names[seat].bold(22, PAPER)
        }
    };
    let left = OBJECT.x + OBJECT.height + 8;
    pen.write(name.within(OBJECT.right() - left - 6), (left, emblem.1));
}
