//! The question before a move, for those who want one and where it would lose, and the receipt
//! after it.

use serenity::all::ButtonStyle;

use super::pantheon::Activation;
use super::price::{balance, itemised};
use super::warning::Warnings;
use super::{PanelContext, hand, memory, wording};
use crate::discord::table::custom_id::{Area, Look, TableButton};
use crate::discord::text::{Message, button, titled_embed};
use crate::i18n::{Component, t};
use crate::rules::{Action, Bill, Event, ExpansionEvent, ExpansionMove, Move, SecretMove, Step};

/// Asks whether to make a move; or shows the hand, if the viewer cannot make it.
pub fn confirm(context: &PanelContext, action: Action) -> Message {
    let locale = context.locale;
    if !context.may_play(action) {
        return hand(context).with_first_line(&t!(locale, "panel-move-gone"));
    }
    let deed = locale.action_phrase(action, context.table);
    let title = t!(locale, "panel-confirm", deed = deed);
    let warnings = Warnings::new(context, [action]).sections(context);
    let play = TableButton::Play(context.id, context.stamp, action);
    // Back takes the place of the button just tapped, so that a double tap confirms nothing. Yes
    // is not in the last row, because the buttons of a choice that follows it will be.
    Message::default()
        .embed(titled_embed(title, consequences(context, action), warnings))
        .buttons([
            button(way_back(context, action), t!(locale, "panel-confirm-back")),
            button(play, t!(locale, "panel-confirm-yes")).style(ButtonStyle::Success),
        ])
        .buttons([button(
            TableButton::Look(context.id, Look::Cities),
            t!(locale, "look-cities-button"),
        )])
}

/// The panel on which a move is offered.
fn way_back<'a>(context: &PanelContext<'a>, action: Action) -> TableButton<&'a str> {
    let id = context.id;
    match action {
        _ if context.is_choosing() => TableButton::Hand(id),
        Action::Public(Move::Build(card) | Move::Discard(card) | Move::Wonder(_, card))
        | Action::Secret(SecretMove::Prepare(_, card)) => TableButton::Card(id, card),
        Action::Public(Move::Expansion(ExpansionMove::Activate(..))) => {
            TableButton::Area(id, Area::Pantheon)
        }
        Action::Public(Move::Expansion(ExpansionMove::Trigger(_))) => {
            TableButton::Area(id, Area::Senate)
        }
        _ => TableButton::Hand(id),
    }
}

fn consequences(context: &PanelContext, action: Action) -> Vec<String> {
    let (locale, table, seat) = (context.locale, context.table, context.buyer());
    let effect = |summary: String| t!(locale, "panel-confirm-effect", effect = summary);
    let payment = |bill: Bill| {
        let mut lines = vec![t!(locale, "panel-price", price = locale.price(&bill))];
        lines.extend(itemised(context, &bill));
        lines.push(balance(context, bill.total()));
        lines.join("\n")
    };
    match action {
        Action::Public(Move::Build(card)) => {
            vec![
                effect(card.summary(locale)),
                payment(table.card_bill(seat, card)),
            ]
        }
        Action::Public(Move::Wonder(wonder, _)) if !context.is_choosing() => {
            vec![
                effect(wonder.summary(locale)),
                payment(table.wonder_bill(seat, wonder)),
            ]
        }
        Action::Public(Move::Pick(wonder) | Move::Wonder(wonder, _)) => {
            vec![effect(wonder.summary(locale))]
        }
        Action::Public(Move::Discard(_)) => {
            vec![t!(
                locale,
                "panel-confirm-gain",
                n = table.discard_gain(seat)
            )]
        }
        _ => {
            let price = Activation::of(context, action).map(|it| it.cost(locale));
            let price = price.map(|price| t!(locale, "panel-price", price = price));
            let line = wording::offer(context, action).line();
            line.into_iter().chain(price).collect()
        }
    }
}

/// What the panel shrinks to when the viewer's turn is over. The new board tells the move itself,
/// but not the conspiracies that it drew.
pub fn receipt(context: &PanelContext) -> Message {
    let locale = context.locale;
    let receipt = Message::text(t!(locale, "panel-receipt", status = context.status()));
    if !has_drawn_unseen(context.steps) {
        return receipt;
    }
    let conspiracies = memory::own_conspiracies(context);
    receipt.embed(titled_embed(
        t!(locale, "panel-kept-both"),
        [],
        conspiracies,
    ))
}

/// Whether the last move kept two conspiracies, which no choice has shown to their new owner.
pub fn has_drawn_unseen(steps: &[Step]) -> bool {
    let mut events = steps.last().into_iter().flat_map(|step| &step.events);
    events.any(|event| {
        matches!(
            event,
            Event::Expansion(ExpansionEvent::ConspiraciesKept { count: 2.., .. })
        )
    })
}
