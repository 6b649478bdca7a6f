//! The two ends of a move: the question before it, for those who want one, and the line after it.

use serenity::all::ButtonStyle;

use super::card::{itemised, purse};
use super::{PanelContext, hand, warning};
use crate::discord::table::custom_id::TableButton;
use crate::discord::text::{Message, button, titled_embed};
use crate::i18n::{Component, t};
use crate::rules::{Bill, Move};

/// Asks whether to make a move; or shows the hand, if the viewer cannot make it.
pub fn confirm(context: &PanelContext, mv: Move) -> Message {
    let locale = context.locale;
    if !context.may_play(mv) {
        return hand(context).with_first_line(&t!(locale, "panel-move-gone"));
    }
    let title = t!(locale, "panel-confirm", deed = context.narrator().deed(mv));
    let back = match mv {
        Move::Build(card) | Move::Discard(card) | Move::Wonder(_, card) => {
            TableButton::Card(context.id, card)
        }
        Move::Pick(_) | Move::Token(_) | Move::Destroy(_) | Move::Revive(_) | Move::Start(_) => {
            TableButton::Hand(context.id)
        }
    };
    let play = TableButton::Play(context.id, context.steps.len(), mv);
    // Back takes the place of the button just tapped, so that a double tap confirms nothing.
    Message::default()
        .embed(titled_embed(
            title,
            consequences(context, mv),
            warning::sections(context, [mv]),
        ))
        .buttons([
            button(back, t!(locale, "panel-confirm-back")),
            button(play, t!(locale, "panel-confirm-yes")).style(ButtonStyle::Success),
        ])
}

fn consequences(context: &PanelContext, mv: Move) -> Vec<String> {
    let (locale, city) = (context.locale, context.table().city(context.buyer()));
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
pub fn done(context: &PanelContext) -> Message {
    let mut turns = context.steps.chunk_by(|a, b| a.seat == b.seat);
    let own = turns.rfind(|turn| turn.iter().all(|step| Some(step.seat) == context.viewer));
    let headline = context.narrator().headline(own.unwrap_or(context.steps));
    Message::text(format!("✅ {headline} {}", context.status()))
}
