//! A progress token with its name and what it does.

use super::engine::{Area, Pen, Point, Text};
use super::theme::{PALE_GOLD, PAPER};
use crate::i18n::{Locale, Named, t};
use crate::rules::Token;

pub fn draw(pen: &mut Pen, token: Token, centre: Point, size: i32) {
    pen.icon(format!("token-{token}"), centre, size);
}

/// What it does, in a few words.
fn short_effect(token: Token, locale: Locale) -> String {
    t!(locale, format!("picture-token-{token}"))
}

/// The token above its name and effect, filling a dark area.
pub fn draw_explained(pen: &mut Pen, token: Token, area: Area, locale: Locale) {
    let (middle, room) = (area.centre().0, area.width - 16);
    draw(pen, token, (middle, area.y + 48), 80);
    let name = Text::serif(token.name(locale), 32, PAPER);
    let name = if name.fits_one_line(room) {
        name
    } else {
        Text::bold(token.name(locale), 26, PAPER)
    };
    pen.write_centred(name.within(room), (middle, area.y + 110));
    let below = Area::new(area.x + 8, area.y + 130, room, area.height - 136);
    pen.centred_paragraph(
        &Text::regular(short_effect(token, locale), 26, PAPER),
        below,
    );
}

/// The token beside its name and above its effect, filling a low, dark area.
pub fn draw_compact(pen: &mut Pen, token: Token, area: Area, locale: Locale) {
    // Narrow areas start at the size that their longest texts need, so that all look alike.
    let size = if area.width < 180 { 21 } else { 24 };
    draw(pen, token, (area.x + 21, area.y + 25), 38);
    let name = Text::bold(token.name(locale), size + 1, PALE_GOLD);
    let beside = Area::new(area.x + 42, area.y + 4, area.width - 43, 42);
    pen.paragraph(&name, beside);
    let effect = Text::regular(short_effect(token, locale), size, PAPER);
    pen.paragraph(
        &effect,
        Area::new(area.x + 7, area.y + 47, area.width - 11, area.height - 50),
    );
}
