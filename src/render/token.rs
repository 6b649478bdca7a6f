//! A progress token with its name and what it does.

use super::engine::{Area, Pen, Point, Text};
use super::theme::{MUTED, PAPER};
use crate::i18n::{Locale, Named, t};
use crate::rules::Token;

pub fn draw(pen: &mut Pen, token: Token, centre: Point, size: i32) {
    pen.icon(format!("token-{token}"), centre, size);
}

/// What it does, in a few words.
pub fn gist(token: Token, locale: Locale) -> String {
    t!(locale, format!("picture-token-{token}"))
}

/// The token above its name and gist, filling an area with a dark ground.
pub fn draw_explained(pen: &mut Pen, token: Token, area: Area, locale: Locale) {
    let (middle, room) = (area.centre().0, area.width - 16);
    draw(pen, token, (middle, area.y + 54), 88);
    let name = Text::serif(token.name(locale), 30, PAPER).within(room);
    pen.write_centred(name, (middle, area.y + 120));
    let below = Area::new(area.x + 8, area.y + 140, room, area.height - 146);
    pen.centred_paragraph(&Text::regular(gist(token, locale), 22, MUTED), below);
}
