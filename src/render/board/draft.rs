//! The four wonders on offer.

use super::View;
use crate::i18n::{Named, letters, t};
use crate::render::engine::{Area, Pen, Text};
use crate::render::theme::{GOLD, GROUND, INK, MUTED, PANEL, PAPER, WHITE};
use crate::render::wonder;
use crate::rules::{Move, Seat, Wonder};

const CARD: Area = Area::sized(282, 606);
const PITCH: i32 = 294;

pub fn draw(pen: &mut Pen, view: &View) {
    let offer = view.table.offer();
    let mut unshown_pick = last_pick(view);
    for (place, (letter, wonder)) in letters(offer).enumerate() {
        let pen = &mut pen.at((18 + place as i32 * PITCH, 110));
        match wonder {
            Some(wonder) => draw_offer(pen, view, wonder, letter),
            None => {
                pen.dashed_frame(CARD, 20, MUTED);
                if let Some((seat, wonder)) = unshown_pick.take() {
                    draw_last_pick(pen, view, seat, wonder);
                }
            }
        }
    }
}

fn last_pick(view: &View) -> Option<(Seat, Wonder)> {
    let last = view.recent.last()?;
    match last.mv {
        Move::Pick(wonder) => Some((last.seat, wonder)),
        _ => None,
    }
}

fn draw_offer(pen: &mut Pen, &View { locale, .. }: &View, wonder: Wonder, letter: char) {
    pen.fill(CARD.grown(4), 24, GROUND);
    pen.fill(CARD, 20, PAPER);
    wonder::draw(pen, wonder, (141, 141), 266);
    wonder::draw_title(pen, wonder, Area::new(10, 278, 262, 86), locale);
    wonder::draw_effects(pen, wonder, Area::new(12, 370, 262, 152), locale);
    let key = Area::new(8, 528, 68, 70);
    pen.fill(key, 14, INK);
    pen.write_centred(Text::bold(letter, 58, WHITE), key.centre());
    wonder::draw_cost(pen, wonder, Area::new(82, 528, 192, 70), locale);
}

/// Stands in the first empty place.
fn draw_last_pick(pen: &mut Pen, view: &View, seat: Seat, wonder: Wonder) {
    let plaque = Area::around(CARD.centre(), 246, 330);
    let (middle, room) = (plaque.centre().0, plaque.width - 20);
    pen.fill(plaque, 14, PANEL);
    let heading = Text::bold(t!(view.locale, "picture-last-move"), 20, GOLD);
    pen.write_centred(heading.within(room), (middle, plaque.y + 26));
    let name = view.names[seat].stately(34, PAPER).within(room);
    pen.write_centred(name, (middle, plaque.y + 66));
    let verb = Text::regular(t!(view.locale, "picture-did", what = "pick"), 22, MUTED);
    pen.write_centred(verb.within(room), (middle, plaque.y + 104));
    wonder::draw(pen, wonder, (middle, plaque.y + 192), 132);
    let below = Area::new(plaque.x + 10, plaque.y + 264, room, 58);
    pen.centred_paragraph(&Text::bold(wonder.name(view.locale), 24, PAPER), below);
}
