//! A card's face, its back, and the strip that names it.

use super::engine::{Area, Pen, Text};
use super::signs::{self, Backdrop, Row, Sign};
use super::size::SMALLEST_TEXT;
use super::theme::{
    self, BACK, BACKGROUND, FAINT, GUILD_BACK, GUILD_INK, INK, PALE_GOLD, PAPER, Rgb, WHITE,
};
use crate::i18n::{Locale, Named, t};
use crate::rules::{Back, Card, CardToken, Colour, Effect, ExpansionEffect, TEMPLE_POINTS};

pub const RADIUS: i32 = 8;
/// The width of the line around a card.
pub const OUTLINE: i32 = 3;
/// In a band at least this high, the effect can stand under the colour's mark instead of beside it.
const TALL_BAND: i32 = 64;
/// An effect that would be smaller than this beside the mark goes under it, if it can.
const SMALL_EFFECT: i32 = 36;
/// The numbers on a smaller effect could not be read.
const SMALLEST_EFFECT: i32 = 32;
/// Nor could the resources of a smaller cost be told apart.
const SMALLEST_COST: i32 = 24;
/// With less room than this for its line, a name would touch the cost.
const LOWEST_NAME: i32 = 25;
/// The least size of the mark that stands for a card's colour.
const MARK: i32 = 23;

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
        let cost_height = (height / 4).max(34).min(height / 3);
        CardLayout {
            width,
            height,
            band_height: (height * 45 / 100).min(height - cost_height - LOWEST_NAME),
            cost_height,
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

    /// The letter, and the token if one lies on the card, stand in the top `strip`, which no other
    /// card hides.
    pub fn draw_back(
        &self,
        pen: &mut Pen,
        back: Back,
        letter: char,
        token: Option<CardToken>,
        strip: i32,
    ) {
        let (colour, ink, ornament) = match back {
            Back::Age(_) => (BACK, WHITE, "diamond"),
            Back::Guild => (GUILD_BACK, GUILD_INK, "mark-purple"),
            Back::Temple => (
                PALE_GOLD,
                theme::card_style(Colour::Temple).body,
                "mark-temple",
            ),
            Back::Senator => (WHITE, INK, "mark-white"),
        };
        let (size, ornament_ink) = match back {
            Back::Age(_) => (strip / 3, FAINT),
            Back::Guild => (strip - 2, ink),
            Back::Temple | Back::Senator => ((strip - 4).min(self.width / 6), ink),
        };
        self.draw_blank(pen, colour);
        let (middle, y) = (self.width / 2, strip / 2);
        let centre = (middle, (strip + self.height) / 2);
        pen.tinted("rosette", centre, self.height * 2 / 5, ornament_ink);

        let letter = Text::bold(letter, (strip * 5 / 8 + 8).max(SMALLEST_TEXT), ink);
        let Some(token) = token else {
            pen.write_centred(letter, (middle, y - 1));
            for fifth in [-2, -1, 1, 2] {
                pen.tinted(
                    ornament,
                    (middle + fifth * self.width / 5, y),
                    size,
                    ornament_ink,
                );
            }
            return;
        };
        pen.tinted(
            ornament,
            (middle - 2 * self.width / 5, y),
            size,
            ornament_ink,
        );
        pen.write_centred(letter, (self.width / 3, y - 1));
        draw_token(pen, token, Area::new(middle, 0, self.width - middle, strip));
    }

    fn draw_blank(&self, pen: &mut Pen, colour: Rgb) {
        let body = Area::sized(self.width, self.height);
        pen.fill(body.grown(OUTLINE), RADIUS + OUTLINE, BACKGROUND);
        pen.fill(body, RADIUS, colour);
    }

    /// Everything that is printed on the card, without the card itself.
    pub fn draw_print(&self, pen: &mut Pen, card: Card, backdrop: Backdrop, locale: Locale) {
        let band_has_mark = self.draw_band(pen, card);
        let cost_top = self.height - self.cost_height;
        let name_height = cost_top - self.band_height;
        let name_area = Area::new(3, self.band_height + 1, self.width - 6, name_height);
        let name_size = (self.height / 6).clamp(21, 30).min(name_height - 2);
        let name = name_within(card, name_area, name_size, backdrop.ink(), locale);
        pen.centred_paragraph(&name, name_area);

        let y = cost_top + self.cost_height / 2 - 2;
        let mut left = 0;
        if !band_has_mark {
            let mark = theme::card_style(card.colour()).mark;
            pen.tinted(mark, (MARK / 2 + 4, y), MARK, backdrop.ink());
            left = MARK + 4;
        }
        let cost = self.cost(card, self.width - left, locale);
        cost.draw_centred(pen, ((left + self.width) / 2, y), backdrop);
    }

    fn cost(&self, card: Card, width: i32, locale: Locale) -> Row {
        let mut signs = signs::of_card_cost(card);
        if signs.is_empty() {
            signs.push(Sign::Word(t!(locale, "picture-no-cost")));
        }
        let row = Row::fitted(signs.clone(), self.cost_height - 4, width - 4);
        if row.size() >= SMALLEST_COST {
            return row;
        }
        signs.retain(|sign| !matches!(sign, Sign::Or));
        Row::fitted(signs, self.cost_height - 4, width - 2)
    }

    /// The colour's mark at the left, the effect, and at the right the chain symbol that it gives.
    /// Returns whether the effect left room for the mark.
    fn draw_band(&self, pen: &mut Pen, card: Card) -> bool {
        let (style, backdrop) = (
            theme::card_style(card.colour()),
            Backdrop::of_band(card.colour()),
        );
        let band = Area::sized(self.width, self.band_height);
        pen.fill_top(band, RADIUS, style.band);

        let is_tall = band.height >= TALL_BAND;
        let mark = (band.height / 3).max(MARK);
        let mark_y = if is_tall {
            mark / 2 + 4
        } else {
            band.height / 2
        };
        let (left, mut right) = (mark + 6, band.width - 2);
        if card.chains_to().is_some() {
            let size = mark + 3;
            Sign::Chain(card).draw(pen, (band.width - size / 2 - 5, mark_y + 1), size, backdrop);
            right = band.width - size - 8;
        }

        let effects = || effect_signs(card);
        let beside = Row::fitted(effects(), band.height * 5 / 6, right - left);
        let under = Row::fitted(effects(), band.height - mark - 4, band.width - 4);
        if !is_tall && beside.size() < SMALLEST_EFFECT && card.chains_to().is_none() {
            let alone = Row::fitted(effects(), band.height * 5 / 6, band.width - 4);
            alone.draw_centred(pen, band.centre(), backdrop);
            return false;
        }
        pen.tinted(style.mark, (mark / 2 + 4, mark_y), mark, style.ink);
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
        true
    }
}

/// A round token would be too small in a back's strip, so it is a tab that fills the strip's height.
fn draw_token(pen: &mut Pen, token: CardToken, tab: Area) {
    let colour = match token {
        CardToken::Mythology(mythology) => theme::mythology_style(Some(mythology)).pale,
        CardToken::Offering(_) => theme::DISCOUNT,
    };
    pen.fill(tab.grown(2), RADIUS + 2, INK);
    pen.fill(tab, RADIUS, colour);
    match token {
        CardToken::Mythology(mythology) => {
            pen.icon(
                format!("mythology-{mythology}"),
                tab.centre(),
                tab.height - 2,
            );
        }
        CardToken::Offering(offering) => {
            pen.write_centred(
                Text::bold(format!("−{offering}"), tab.height + 2, INK),
                tab.centre(),
            );
        }
    }
}

/// A card as no more than its colour and name.
pub fn draw_strip(pen: &mut Pen, card: Card, area: Area, locale: Locale) {
    let style = theme::card_style(card.colour());
    pen.fill(area, 6, style.band);
    pen.tinted(
        style.mark,
        (area.x + 4 + MARK / 2, area.centre().1),
        MARK,
        style.ink,
    );
    let beside = Area::new(
        area.x + MARK + 9,
        area.y,
        area.width - MARK - 12,
        area.height - 2,
    );
    let size = (area.height * 2 / 3).min(24);
    pen.paragraph(&name_within(card, beside, size, style.ink, locale), beside);
}

/// The card's name, or a shorter form of it if the area has no room for that.
fn name_within(card: Card, area: Area, size: i32, ink: Rgb, locale: Locale) -> Text {
    let name = match *card.effects() {
        // The senate's picture numbers the chambers, and does not name the sections.
        [Effect::Expansion(ExpansionEffect::SenateActions(section))] => {
            let [first, second] = section.chamber_numbers();
            t!(locale, "picture-politician", first = first, second = second)
        }
        _ => card.name(locale),
    };
    let name = Text::bold(name, size, ink);
    if name.fits(area.width, area.height) {
        name
    } else if card.colour() == Colour::Temple {
        Text::bold(t!(locale, "picture-grand-temple"), size, ink)
    } else {
        Text::bold(card.short_name(locale), size, ink)
    }
}

/// A temple has no effect of its own, so it shows what one, two and three temples score.
fn effect_signs(card: Card) -> Vec<Sign> {
    match card.colour() {
        Colour::Temple => TEMPLE_POINTS[1..]
            .iter()
            .copied()
            .map(Sign::Points)
            .collect(),
        _ => signs::of_effects(card.effects()),
    }
}
