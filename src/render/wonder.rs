//! A wonder's picture, and its card with the effects and cost spelt out.

use super::engine::{Area, Pen, Point, Text};
use super::signs::{self, Backdrop, Row, Sign};
use super::theme::{self, INK, PAPER, PARCHMENT, SEPIA, TILE, WHITE};
use crate::i18n::{Locale, Named, t};
use crate::rules::{Effect, ExpansionEffect, Wonder};

pub fn symbol(wonder: Wonder) -> String {
    format!("wonder-{wonder}")
}

pub fn draw(pen: &mut Pen, wonder: Wonder, centre: Point, size: i32) {
    pen.tinted(symbol(wonder), centre, size, theme::sky(wonder));
}

/// The wonder as no more than its picture, name and effects.
pub fn draw_strip(pen: &mut Pen, wonder: Wonder, area: Area, locale: Locale) {
    let (left, room) = (area.height + 6, area.width - area.height - 12);
    pen.fill(area, 8, TILE);
    draw(
        pen,
        wonder,
        (area.height / 2, area.height / 2),
        area.height - 4,
    );
    let name = Text::bold(wonder.name(locale), 26, PAPER);
    pen.write(name.within(room), (left, area.height / 4 + 1));
    let effects = Row::fitted(signs::of_effects(wonder.effects()), 34, room);
    effects.draw(pen, (left, area.height * 3 / 4 - 2), Backdrop::Dark);
}

/// The size of the card that [`draw_card`] draws.
pub const CARD: Area = Area::sized(390, 266);
const PICTURE: Area = Area::new(8, 56, 152, 144);
const COST: Area = Area::new(8, 204, 152, 56);
const EFFECTS: Area = Area::new(169, 56, 217, 204);

/// The wonder with its name, cost and effects in words, and with its letter if it is on offer.
pub fn draw_card(pen: &mut Pen, wonder: Wonder, letter: Option<char>, locale: Locale) {
    pen.fill(CARD, 14, PAPER);
    let mut left = 12;
    if let Some(letter) = letter {
        let key = Area::new(8, 6, 52, 46);
        pen.fill(key, 10, INK);
        pen.write_centred(Text::bold(letter, 42, WHITE), key.centre());
        left = key.right() + 10;
    }
    let name = Text::serif(wonder.name(locale), 32, INK);
    pen.write(name.within(CARD.width - left - 6), (left, 29));
    draw(pen, wonder, PICTURE.centre(), PICTURE.height);
    draw_cost(pen, wonder, locale);
    draw_effects(pen, wonder, locale);
}

/// One line for each effect: a sign, and then words.
fn draw_effects(pen: &mut Pen, wonder: Wonder, locale: Locale) {
    const SIGN: i32 = 46;
    let when_picked = wonder.effect_when_picked().and_then(|effect| {
        let (sign, words) = expansion_explained(effect, locale)?;
        Some((
            sign,
            t!(locale, "picture-when-picked", effect = words.to_lowercase()),
        ))
    });
    let when_built = (wonder.effects().iter()).filter_map(|&effect| explained(effect, locale));
    let lines = Vec::from_iter(when_picked.into_iter().chain(when_built));
    let pitch = EFFECTS.height / lines.len().max(1) as i32;
    for ((sign, words), row) in lines.into_iter().zip(0..) {
        let (left, top) = (EFFECTS.x + SIGN + 8, EFFECTS.y + row * pitch);
        let line = Area::new(left, top, EFFECTS.right() - left, pitch);
        let centre = (EFFECTS.x + SIGN / 2, line.centre().1);
        sign.draw(pen, centre, SIGN, Backdrop::Light);
        pen.paragraph(&Text::bold(words, 26, INK), line);
    }
}

fn draw_cost(pen: &mut Pen, wonder: Wonder, locale: Locale) {
    let middle = COST.centre().0;
    pen.fill(COST, 10, PARCHMENT);
    let label = Text::regular(t!(locale, "picture-cost"), 20, SEPIA);
    pen.write_centred(label, (middle, COST.y + 11));
    let cost = Row::fitted(signs::of_cost(wonder.cost()), 32, COST.width - 2);
    cost.draw_centred(pen, (middle, COST.bottom() - 18), Backdrop::Light);
}

/// None for the effects that no wonder has.
fn explained(effect: Effect, locale: Locale) -> Option<(Sign, String)> {
    Some(match effect {
        Effect::Points(n) => (Sign::Points(n.into()), t!(locale, "points", n = n)),
        Effect::Coins(n) => (Sign::Gain(n), t!(locale, "coins", n = n)),
        Effect::Shields(n) => (Sign::Icon("shield"), t!(locale, "shields", n = n)),
        Effect::OpponentLosesCoins(n) => {
            (Sign::Loss(n), t!(locale, "picture-opponent-loses", n = n))
        }
        Effect::ExtraTurn => (Sign::Icon("extra-turn"), t!(locale, "picture-extra-turn")),
        Effect::Revive => (Sign::Icon("revive"), t!(locale, "picture-revive")),
        Effect::TokenFromBox => (Sign::Icon("token"), t!(locale, "picture-draw-tokens")),
        Effect::ProducesOneOf(material) => {
            let words = t!(locale, "picture-one-of", material = <&str>::from(material));
            (Sign::Heap(material), words)
        }
        Effect::Destroy(colour) => {
            let words = t!(locale, "picture-destroy", colour = <&str>::from(colour));
            (Sign::Destroy(colour), words)
        }
        Effect::Expansion(effect) => return expansion_explained(effect, locale),
        _ => return None,
    })
}

fn expansion_explained(effect: ExpansionEffect, locale: Locale) -> Option<(Sign, String)> {
    let words = match effect {
        ExpansionEffect::CheaperDivinities => t!(locale, "picture-cheaper-divinities"),
        ExpansionEffect::DivinityFromDeck => t!(locale, "picture-any-divinity"),
        ExpansionEffect::Conspire => t!(locale, "picture-conspire"),
        ExpansionEffect::TriggerUnprepared => t!(locale, "picture-trigger-unprepared"),
        ExpansionEffect::PlaceCube => t!(locale, "picture-place-cube"),
        ExpansionEffect::MoveCube => t!(locale, "picture-move-cube"),
        ExpansionEffect::BuildFromFarRow { .. } => t!(locale, "picture-far-row"),
        ExpansionEffect::ShareLeftOutCards => t!(locale, "picture-share"),
        _ => return None,
    };
    Some((
        signs::of_expansion_effect(effect).into_iter().next()?,
        words,
    ))
}
