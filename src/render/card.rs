//! A card's face, its back, and the strip that names it.

use super::engine::{Area, Pen, Text};
use super::signs::{self, Backdrop, Row, Sign};
use super::theme::{self, BACK, BACKGROUND, FAINT, GUILD_BACK, GUILD_INK, PAPER, Rgb, WHITE};
use crate::i18n::{Locale, Named, t};
use crate::rules::{Back, Card};

pub const RADIUS: i32 = 8;
/// The width of the line around a card.
pub const OUTLINE: i32 = 3;
/// In a band at least this high, the effect can stand under the colour's mark instead of beside it.
const TALL_BAND: i32 = 64;
/// An effect that would be smaller than this beside the mark goes under it, if it can.
const SMALL_EFFECT: i32 = 36;

/// The measures of a card of some size. From the top it has a coloured band with its effect, then
/// its name, then its cost.
#[derive(Clone, Copy)]
pub struct CardLayout {
    pub width: i32,
    pub height: i32,
    band_height: i32,
    cost_height: i32,
}

impl CardLayout {
    pub fn new(width: i32, height: i32) -> CardLayout {
        CardLayout {
            width,
            height,
            band_height: height * 45 / 100,
            cost_height: (height / 4).max(34),
        }
    }

    /// A dark face, for a card that cannot be taken yet.
    pub fn draw_covered(&self, pen: &mut Pen, card: Card, locale: Locale) {
        self.draw_blank(pen, theme::card_style(card.colour()).body);
        self.draw_print(pen, card, Backdrop::Dark, locale);
    }

    pub fn draw_pale(&self, pen: &mut Pen, card: Card, locale: Locale) {
        self.draw_blank(pen, PAPER);
        self.draw_print(pen, card, Backdrop::Light, locale);
    }

    /// The letter stands in the top `strip`, which no other card hides.
    pub fn draw_back(&self, pen: &mut Pen, back: Back, letter: char, strip: i32) {
        let (colour, ink, ornament, ornament_ink) = match back {
            Back::Age(_) => (BACK, WHITE, "diamond", FAINT),
            Back::Guild | Back::Temple | Back::Senator => {
                (GUILD_BACK, GUILD_INK, "mark-purple", GUILD_INK)
            }
        };
        self.draw_blank(pen, colour);
        let (middle, y) = (self.width / 2, strip / 2);
        pen.write_centred(Text::bold(letter, strip * 5 / 8 + 8, ink), (middle, y - 1));
        let size = match back {
            Back::Age(_) => strip / 3,
            Back::Guild | Back::Temple | Back::Senator => strip - 2,
        };
        for fifth in [-2, -1, 1, 2] {
            let x = middle + fifth * self.width / 5;
            pen.tinted(ornament, (x, y), size, ornament_ink);
        }
        let centre = (middle, (strip + self.height) / 2);
        pen.tinted("rosette", centre, self.height * 2 / 5, ornament_ink);
    }

    fn draw_blank(&self, pen: &mut Pen, colour: Rgb) {
        let body = Area::sized(self.width, self.height);
        pen.fill(body.grown(OUTLINE), RADIUS + OUTLINE, BACKGROUND);
        pen.fill(body, RADIUS, colour);
    }

    /// Everything that is printed on the card, without the card itself.
    pub fn draw_print(&self, pen: &mut Pen, card: Card, backdrop: Backdrop, locale: Locale) {
        self.draw_band(pen, card);
        let cost_top = self.height - self.cost_height;
        let name_height = cost_top - self.band_height;
        let name_area = Area::new(3, self.band_height + 1, self.width - 6, name_height);
        let name_size = (self.height / 6).clamp(21, 30);
        let name = Text::bold(card.name(locale), name_size, backdrop.ink());
        pen.centred_paragraph(&name, name_area);

        let mut cost = signs::of_cost(card.cost());
        if let Some(earlier) = card.chains_from() {
            cost.extend([Sign::Or, Sign::Chain(earlier)]);
        } else if cost.is_empty() {
            cost.push(Sign::Word(t!(locale, "picture-no-cost")));
        }
        let centre = (self.width / 2, cost_top + self.cost_height / 2 - 2);
        Row::fitted(cost, self.cost_height - 4, self.width - 4).draw_centred(pen, centre, backdrop);
    }

    /// The colour's mark at the left, the effect, and at the right the chain symbol that it gives.
    fn draw_band(&self, pen: &mut Pen, card: Card) {
        let (style, backdrop) = (
            theme::card_style(card.colour()),
            Backdrop::of_band(card.colour()),
        );
        let band = Area::sized(self.width, self.band_height);
        pen.fill_top(band, RADIUS, style.band);

        let is_tall = band.height >= TALL_BAND;
        let mark = (band.height / 3).max(23);
        let mark_y = if is_tall {
            mark / 2 + 4
        } else {
            band.height / 2
        };
        pen.tinted(style.mark, (mark / 2 + 4, mark_y), mark, style.ink);
        let (left, mut right) = (mark + 6, band.width - 2);
        if card.chains_to().is_some() {
            let size = mark + 3;
            Sign::Chain(card).draw(pen, (band.width - size / 2 - 5, mark_y + 1), size, backdrop);
            right = band.width - size - 8;
        }

        let effects = || signs::of_effects(card.effects());
        let beside = Row::fitted(effects(), band.height * 5 / 6, right - left);
        let under = Row::fitted(effects(), band.height - mark - 4, band.width - 4);
        if is_tall && beside.size() < SMALL_EFFECT && beside.size() < under.size() {
            under.draw_centred(
                pen,
                (band.width / 2, (band.height + mark + 3) / 2),
                backdrop,
            );
        } else {
            let start = ((band.width - beside.width()) / 2).min(right - beside.width());
            beside.draw(pen, (start.max(left), band.height / 2), backdrop);
        }
    }
}

/// A card as no more than its colour and name.
pub fn draw_strip(pen: &mut Pen, card: Card, area: Area, locale: Locale) {
    const MARK: i32 = 23;
    let style = theme::card_style(card.colour());
    pen.fill(area, 6, style.band);
    pen.tinted(
        style.mark,
        (area.x + 4 + MARK / 2, area.centre().1),
        MARK,
        style.ink,
    );
    let name = Text::bold(card.name(locale), (area.height * 2 / 3).min(24), style.ink);
    let beside = Area::new(
        area.x + MARK + 9,
        area.y,
        area.width - MARK - 12,
        area.height - 2,
    );
    pen.paragraph(&name, beside);
}
