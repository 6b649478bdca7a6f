//! The face of a divinity, a conspiracy or a decree: an emblem, a name, and its effect as signs and
//! in words.

use strum::VariantArray;

use super::engine::{Area, Pen, Point, Text};
use super::signs::{self, Backdrop, Row, Sign};
use super::theme::{self, INK, MythologyStyle, PAPER, PARCHMENT, Rgb, SEPIA};
use crate::i18n::{Locale, Named, t};
use crate::rules::{Age, Conspiracy, Decree, Divinity};

/// The size at which [`Plaque::draw`] has room for any text.
pub const SIZE: Area = Area::sized(391, 160);

pub struct Plaque {
    pub name: String,
    pub signs: Vec<Sign>,
    /// Four lines of about 13 letters for a divinity, and three for a decree.
    pub words: String,
    pub background: Rgb,
    backdrop: Backdrop,
    emblem: String,
    emblem_colour: Rgb,
}

impl Plaque {
    pub fn of_divinity(divinity: Divinity, locale: Locale) -> Plaque {
        let MythologyStyle { pale, deep } = theme::mythology_style(divinity.mythology());
        Plaque {
            name: divinity.name(locale),
            signs: signs::of_effects(divinity.effects()),
            words: t!(locale, format!("picture-divinity-{divinity}")),
            background: deep,
            backdrop: Backdrop::Dark,
            emblem: format!("divinity-{divinity}"),
            emblem_colour: pale,
        }
    }

    pub fn of_conspiracy(conspiracy: Conspiracy, locale: Locale) -> Plaque {
        Plaque {
            name: conspiracy.name(locale),
            signs: signs::of_effects(conspiracy.effects()),
            words: t!(locale, format!("picture-conspiracy-{conspiracy}")),
            background: INK,
            backdrop: Backdrop::Dark,
            emblem: "mark-black".to_owned(),
            emblem_colour: PAPER,
        }
    }

    /// With an age, an income decree shows only what it pays in that age.
    pub fn of_decree(decree: Decree, age: Option<Age>, locale: Locale) -> Plaque {
        let ages = age.as_ref().map_or(Age::VARIANTS, std::slice::from_ref);
        Plaque {
            name: decree.name(locale),
            signs: signs::of_decree(decree, ages),
            words: t!(locale, format!("picture-decree-{decree}")),
            background: PARCHMENT,
            backdrop: Backdrop::Light,
            emblem: "decree".to_owned(),
            emblem_colour: SEPIA,
        }
    }

    pub fn draw_emblem(&self, pen: &mut Pen, centre: Point, size: i32) {
        pen.tinted(self.emblem.clone(), centre, size, self.emblem_colour);
    }

    /// The emblem at the left, and beside it the name, the signs and the words.
    pub fn draw(self, pen: &mut Pen, area: Area) {
        const LEFT: i32 = 108;
        let (room, ink) = (area.width - LEFT - 10, self.backdrop.ink());
        self.draw_blank(pen, area);
        self.draw_emblem(pen, (LEFT / 2 + 2, area.centre().1), 84);
        let name = Text::serif(&self.name, 32, ink);
        let name = if name.fits_one_line(room) {
            name
        } else {
            Text::bold(&self.name, 28, ink)
        };
        pen.write(name.within(room), (LEFT, 24));
        Row::fitted(self.signs, 44, room).draw(pen, (LEFT, 68), self.backdrop);
        let below = Area::new(LEFT, 92, room, area.height - 98);
        pen.paragraph(&Text::regular(self.words, 26, ink), below);
    }

    /// Only the name and the signs, in one line.
    pub fn draw_strip(self, pen: &mut Pen, area: Area) {
        let y = area.centre().1;
        self.draw_blank(pen, area);
        let signs = Row::fitted(self.signs, area.height - 12, area.width / 3);
        let left = area.width - signs.width() - 10;
        signs.draw(pen, (left, y), self.backdrop);
        let name = Text::bold(self.name, 26, self.backdrop.ink());
        pen.paragraph(&name, Area::new(12, 3, left - 16, area.height - 6));
    }

    fn draw_blank(&self, pen: &mut Pen, area: Area) {
        pen.fill(area, 12, self.emblem_colour);
        pen.fill(area.grown(-3), 9, self.background);
    }
}
