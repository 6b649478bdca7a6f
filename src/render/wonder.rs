//! A wonder's picture, and its effects and cost spelt out.

use super::engine::{Area, Pen, Point, Text};
use super::signs::{self, Ground, Row, Sign};
use super::theme::{self, INK, PARCHMENT, SAND, SEPIA};
use crate::i18n::{Locale, Named, t};
use crate::rules::{Effect, Wonder};

pub fn symbol(wonder: Wonder) -> String {
    format!("wonder-{wonder}")
}

pub fn draw(pen: &mut Pen, wonder: Wonder, centre: Point, size: i32) {
    pen.tinted(symbol(wonder), centre, size, theme::sky(wonder));
}

/// Its name above a border, on a pale ground.
pub fn draw_title(pen: &mut Pen, wonder: Wonder, area: Area, locale: Locale) {
    const BORDER: i32 = 16;
    let above = Area::new(area.x, area.y, area.width, area.height - BORDER);
    pen.centred_paragraph(&Text::serif(wonder.name(locale), 29, INK), above);
    let left = area.x + area.width % BORDER / 2;
    for step in 0..area.width / BORDER {
        let place = Area::new(left + step * BORDER, above.bottom(), BORDER, BORDER);
        pen.symbol("meander", place, SAND);
    }
}

/// One line for each effect, a sign and then words, on a pale ground.
pub fn draw_effects(pen: &mut Pen, wonder: Wonder, area: Area, locale: Locale) {
    let lines: Vec<_> = wonder
        .effects()
        .iter()
        .filter_map(|&effect| explained(effect, locale))
        .collect();
    let pitch = area.height / lines.len().max(1) as i32;
    let (sign_size, text_size) = match lines.len() {
        ..=2 => (48, 25),
        3 => (42, 21),
        _ => (pitch - 3, 22),
    };
    for ((sign, words), row) in lines.into_iter().zip(0..) {
        let line = Area::new(area.x + 58, area.y + row * pitch, area.width - 58, pitch);
        sign.draw(
            pen,
            (area.x + 26, line.centre().1),
            sign_size,
            Ground::Light,
        );
        pen.paragraph(&Text::bold(words, text_size, INK), line);
    }
}

pub fn draw_cost(pen: &mut Pen, wonder: Wonder, area: Area, locale: Locale) {
    let middle = area.centre().0;
    pen.fill(area, 12, PARCHMENT);
    let label = Text::regular(t!(locale, "picture-cost"), 17, SEPIA);
    pen.write_centred(label, (middle, area.y + 13));
    let cost = Row::fitted(signs::of_cost(wonder.cost()), 36, area.width - 10);
    cost.draw_centred(pen, (middle, area.bottom() - 23), Ground::Light);
}

/// None for the effects that no wonder has.
fn explained(effect: Effect, locale: Locale) -> Option<(Sign, String)> {
    Some(match effect {
        Effect::Points(n) => (Sign::Points(n.into()), t!(locale, "points", n = n)),
        Effect::Coins(n) => (Sign::Gain(n), t!(locale, "coins", n = n)),
        Effect::Shields(n) => (Sign::Icon("shield"), t!(locale, "shields", n = n)),
        Effect::OpponentLosesCoins(n) => (Sign::Loss(n), t!(locale, "picture-rival-loses", n = n)),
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
        _ => return None,
    })
}
