//! The question before a move, for those who want one, and the receipt after it.

use serenity::all::ButtonStyle;

use super::price::{balance, itemised};
use super::{PanelContext, hand, warning};
use crate::discord::table::custom_id::{Look, TableButton};
use crate::discord::text::{Message, button, titled_embed};
use crate::i18n::{Component, t};
use crate::rules::{Bill, Move};

/// Asks whether to make a move; or shows the hand, if the viewer cannot make it.
pub fn confirm(context: &PanelContext, mv: Move) -> Message {
    let locale = context.locale;
    if !context.may_play(mv) {
        return hand(context).with_first_line(&t!(locale, "panel-move-gone"));
    }
    let title = t!(
        locale,
        "panel-confirm",
        deed = locale.move_phrase(mv, context.table().seat())
    );
    let back = match mv {
        Move::Build(card) | Move::Discard(card) | Move::Wonder(_, card) => {
            TableButton::Card(context.id, card)
        }
        Move::Pick(_)
        | Move::Token(_)
        | Move::Destroy(_)
        | Move::Revive(_)
        | Move::Start(_)
        | Move::Expansion(_) => TableButton::Hand(context.id),
    };
    let play = TableButton::Play(context.id, context.steps.len(), mv);
    // Back takes the place of the button just tapped, so that a double tap confirms nothing. Yes
    // is not in the last row, because the buttons of a choice that follows it will be.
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
        .buttons([button(
            TableButton::Look(context.id, Look::Cities),
            t!(locale, "look-cities-button"),
        )])
}

fn consequences(context: &PanelContext, mv: Move) -> Vec<String> {
    let (locale, city) = (context.locale, context.table().city(context.buyer()));
    let effect = |summary: String| t!(locale, "panel-confirm-effect", effect = summary);
    let payment = |bill: Bill| {
        let mut lines = vec![t!(locale, "panel-price", price = locale.price(&bill))];
        lines.extend(itemised(&bill, city, locale));
        lines.push(balance(&bill, city, locale));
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
        Move::Destroy(_) | Move::Start(_) | Move::Expansion(_) => Vec::new(),
    }
}

/// What the panel shrinks to when the viewer's turn is over. The new board tells the move itself.
pub fn receipt(context: &PanelContext) -> Message {
    Message::text(t!(
        context.locale,
        "panel-receipt",
        status = context.status()
    ))
}
