//! The two ends of a move: the question before it, for those who want one, and the line after it.

use serenity::all::ButtonStyle;

use super::card::{itemised, purse};
use super::{Seen, hand, warning};
use crate::discord::custom_id::CustomId;
use crate::discord::view::{View, button, sheet};
use crate::i18n::{Component, t};
use crate::rules::{Bill, Move};

/// Asks whether to make a move; or shows the hand, if the viewer cannot make it.
pub fn confirm(seen: &Seen, mv: Move) -> View {
    let locale = seen.locale;
    if !seen.may_play(mv) {
        return hand(seen).headed(&t!(locale, "panel-move-gone"));
    }
    let title = t!(locale, "panel-confirm", deed = seen.narrator().deed(mv));
    let back = match mv {
        Move::Build(card) | Move::Discard(card) | Move::Wonder(_, card) => {
            CustomId::Card(seen.id, card)
        }
        Move::Pick(_) | Move::Token(_) | Move::Destroy(_) | Move::Revive(_) | Move::Start(_) => {
            CustomId::Hand(seen.id)
        }
    };
    let play = CustomId::Play(seen.id, seen.steps.len(), mv);
    // Back takes the place of the button just tapped, so that a double tap confirms nothing.
    View::default()
        .embed(sheet(
            title,
            consequences(seen, mv),
            warning::sections(seen, [mv]),
        ))
        .buttons([
            button(back, t!(locale, "panel-confirm-back")),
            button(play, t!(locale, "panel-confirm-yes")).style(ButtonStyle::Success),
        ])
}

fn consequences(seen: &Seen, mv: Move) -> Vec<String> {
    let (locale, city) = (seen.locale, seen.table().city(seen.buyer()));
    let effect = |summary: String| t!(locale, "panel-confirm-effect", effect = summary);
    let payment = |bill: Bill| {
        let mut lines = vec![t!(locale, "panel-price", price = locale.price(&bill))];
        lines.extend(itemised(&bill, city, locale));
        lines.push(purse(&bill, city, locale));
        lines.join("\n")
    };
    match mv {
        Move::Build(card) => vec![effect(card.summary(locale)), payment(city.card_bill(card))],
        Move::Wonder(wonder, _) => {
            vec![
                effect(wonder.summary(locale)),
                payment(city.wonder_bill(wonder)),
            ]
        }
        Move::Discard(_) => vec![t!(locale, "panel-confirm-gain", n = city.discard_gain())],
        Move::Pick(wonder) => vec![effect(wonder.summary(locale))],
        Move::Token(token) => vec![effect(token.summary(locale))],
        Move::Revive(card) => vec![effect(card.summary(locale))],
        Move::Destroy(_) | Move::Start(_) => Vec::new(),
    }
}

/// What the panel shrinks to when the viewer's turn is over.
pub fn done(seen: &Seen) -> View {
    let mut turns = seen.steps.chunk_by(|a, b| a.seat == b.seat);
    let own = turns.rfind(|turn| turn.iter().all(|step| Some(step.seat) == seen.viewer));
    let headline = seen.narrator().headline(own.unwrap_or(seen.steps));
    View::text(format!("✅ {headline} {}", seen.status()))
}
