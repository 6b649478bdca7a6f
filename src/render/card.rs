//! A card's face, its back, and the strip that names it.

use super::engine::{Area, Pen, Text};
use super::signs::{self, Ground, Row, Sign};
use super::theme::{self, BACK, FAINT, GROUND, GUILD_BACK, GUILD_INK, PAPER, WHITE};
use crate::i18n::{Locale, Named, t};
use crate::rules::{Age, Back, Card};

pub const RADIUS: i32 = 10;
const MARK: i32 = 27;
/// What the colour's mark, or the chain's symbol, takes at either end of the band.
const BAND_END: i32 = 41;

/// The measures of a card; heights are counted from its top.
pub struct Format {
    pub width: i32,
    pub covered_height: i32,
    pub free_height: i32,
    band_height: i32,
    name_y: i32,
    cost_y: i32,
    cost_size: i32,
}

impl Format {
    /// Six to a row.
    const NARROW: Format = Format {
        width: 186,
        covered_height: 138,
        free_height: 206,
        band_height: 66,
        name_y: 84,
        cost_y: 115,
        cost_size: 26,
    };
    /// Low enough for seven rows.
    pub const WIDE: Format = Format {
        width: 232,
        covered_height: 114,
        free_height: 178,
        band_height: 53,
        name_y: 66,
        cost_y: 93,
        cost_size: 24,
    };

    pub fn of(age: Age) -> Format {
        match age {
            Age::I | Age::II => Format::NARROW,
            Age::III => Format::WIDE,
        }
    }

    /// A dark face, for a card that cannot be taken.
    pub fn draw_covered(&self, pen: &mut Pen, card: Card, locale: Locale) {
        let body = Area::sized(self.width, self.covered_height);
        pen.fill(body.grown(4), RADIUS + 4, GROUND);
        pen.fill(body, RADIUS, theme::livery(card.colour()).body);
        self.draw_print(pen, card, Ground::Dark, locale);
    }

    /// A pale face of that height, of which the part below the cost is left empty.
    pub fn draw_pale(&self, pen: &mut Pen, card: Card, height: i32, locale: Locale) {
        let body = Area::sized(self.width, height);
        pen.fill(body.grown(4), RADIUS + 4, GROUND);
        pen.fill(body, RADIUS, PAPER);
        self.draw_print(pen, card, Ground::Light, locale);
        pen.frame(body.grown(-1), RADIUS - 1, WHITE, 4);
    }

    /// Its emblem is in the top `strip`, which no other card hides.
    pub fn draw_back(&self, pen: &mut Pen, back: Back, strip: i32) {
        let body = Area::sized(self.width, self.covered_height);
        let (middle, y) = (self.width / 2, strip / 2);
        pen.fill(body.grown(4), RADIUS + 4, GROUND);
        let ornament = match back {
            Back::Age(age) => {
                pen.fill(body, RADIUS, BACK);
                pen.write_centred(Text::serif(age, strip / 4 + 23, WHITE), (middle, y));
                for step in 0..(middle - 40) / 16 {
                    for side in [-1, 1] {
                        pen.tinted("meander", (middle + side * (38 + 16 * step), y), 16, FAINT);
                    }
                }
                FAINT
            }
            Back::Guild => {
                pen.fill(body, RADIUS, GUILD_BACK);
                for (across, size) in [(-80, 17), (-44, 22), (0, 28), (44, 22), (80, 17)] {
                    pen.tinted("mark-purple", (middle + across, y), size, GUILD_INK);
                }
                GUILD_INK
            }
        };
        let y = (strip + self.covered_height) / 2;
        pen.tinted("rosette", (middle, y), 52, ornament);
        for x in [16, middle + 34] {
            pen.fill(Area::new(x, y - 1, middle - 50, 2), 0, ornament);
        }
    }

    fn draw_print(&self, pen: &mut Pen, card: Card, ground: Ground, locale: Locale) {
        let (middle, room) = (self.width / 2, self.width - 14);
        self.draw_band(pen, card, locale);
        let name = Text::bold(card.name(locale), 22, ground.ink()).within(room);
        pen.write_centred(name, (middle, self.name_y));

        let mut cost = signs::of_cost(card.cost());
        if let Some(earlier) = card.chains_from() {
            cost.extend([Sign::Word(t!(locale, "picture-or")), Sign::Chain(earlier)]);
        } else if cost.is_empty() {
            cost.push(Sign::Word(t!(locale, "picture-no-cost")));
        }
        Row::fitted(cost, self.cost_size, room).draw_centred(pen, (middle, self.cost_y), ground);
    }

    fn draw_band(&self, pen: &mut Pen, card: Card, locale: Locale) {
        let livery = theme::livery(card.colour());
        pen.fill_top(
            Area::sized(self.width, self.band_height),
            RADIUS,
            livery.band,
        );
        let y = self.band_height / 2 + 1;
        pen.tinted(livery.mark, (22, y), MARK, livery.ink);

        let ground = Ground::of_band(card.colour());
        let mut right = self.width - 7;
        if card.chains_to().is_some() {
            Sign::Chain(card).draw(pen, (self.width - 22, y), MARK, ground);
            right = self.width - BAND_END;
        }
        let effects = signs::of_effects(card.effects(), locale);
        let effects = Row::fitted(effects, self.band_height * 2 / 3 + 8, right - BAND_END);
        let left = ((self.width - effects.width()) / 2).max(BAND_END);
        effects.draw(pen, (left, y), ground);
    }
}

/// A card as no more than its colour and name.
pub fn draw_strip(pen: &mut Pen, card: Card, area: Area, locale: Locale) {
    let (livery, y) = (theme::livery(card.colour()), area.centre().1);
    let mark = area.height * 3 / 5;
    pen.fill(area, 8, livery.band);
    pen.tinted(livery.mark, (area.x + 8 + mark / 2, y), mark, livery.ink);
    let name = Text::bold(card.name(locale), area.height * 3 / 5, livery.ink);
    pen.write(name.within(area.width - mark - 22), (area.x + mark + 16, y));
}
