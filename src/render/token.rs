//! A progress token with its name and what it does.

use super::engine::{Area, Pen, Point, Text};
use super::theme::PAPER;
use crate::i18n::{Locale, Named, t};
use crate::rules::Token;

pub fn draw(pen: &mut Pen, token: Token, centre: Point, size: i32) {
    pen.icon(format!("token-{token}"), centre, size);
}

/// What it does, in a few words.
pub fn short_effect(token: Token, locale: Locale) -> String {
    t!(locale, format!("picture-token-{token}"))
}

/// The token above its name and effect, filling a dark area.
pub fn draw_explained(pen: &mut Pen, token: Token, area: Area, locale: Locale) {
    let (middle, room) = (area.centre().0, area.width - 16);
    draw(pen, token, (middle, area.y + 48), 80);
    let name = Text::serif(token.name(locale), 32, PAPER).within(room);
    pen.write_centred(name, (middle, area.y + 110));
    let below = Area::new(area.x + 8, area.y + 130, room, area.height - 136);
    pen.centred_paragraph(
        &Text::regular(short_effect(token, locale), 26, PAPER),
        below,
    );
}
