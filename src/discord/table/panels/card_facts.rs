//! What a player needs to judge a free card: its effect, its price and what it uncovers.

use super::price::{balance, beyond_production, itemised};
use super::{PanelContext, wording};
use crate::discord::text::{card_headline, colour_emoji};
use crate::i18n::{Component, Named, t};
use crate::rules::{Age, Back, Card, Colour, Effect, ExpansionEffect, Place, Seat, Slot, Token};

pub(super) fn effect(context: &PanelContext, card: Card) -> Vec<String> {
    let (locale, city) = (context.locale, context.table.city(context.buyer()));
    let mut lines = vec![card_headline(card, locale)];
    if context.viewer().is_some() {
        lines.extend(
            card.effects()
                .iter()
                .filter_map(|&effect| worth(context, effect)),
        );
    }
    let chain = card.chains_to();
    lines.extend(chain.map(|later| t!(locale, "panel-chain-to", card = later.object(locale))));
    // The rule behind the effect is given where a beginner first meets the card's colour.
    let is_first = (city.cards() & card.colour().cards()).is_empty();
    if is_first
        && (card.age() == Age::I || matches!(card.colour(), Colour::Purple | Colour::Temple))
    {
        lines.extend(card.notes(locale).iter().map(|note| format!("-# {note}")));
    }
    lines
}

/// What an effect that depends on the position would give the viewer now.
fn worth(context: &PanelContext, effect: Effect) -> Option<String> {
    let (locale, table) = (context.locale, context.table);
    let city = table.city(context.buyer());
    match effect {
        Effect::Science(symbol) if !city.symbols().contains(symbol) => {
            Some(t!(locale, "panel-new-symbol", n = city.symbols().len() + 1))
        }
        Effect::Science(symbol) if city.pairs().contains(symbol) => None,
        Effect::Science(_) if table.tokens().is_empty() => Some(t!(locale, "panel-idle-pair")),
        Effect::Science(_) => Some(t!(
            locale,
            "panel-pair",
            tokens = locale.names(table.tokens())
        )),
        Effect::Shields(_) if city.tokens().contains(Token::Strategy) => {
            Some(t!(locale, "panel-strategy"))
        }
        Effect::PointsPer(each, things, whose) => {
            let n = u16::from(each) * table.count(context.buyer(), things, whose);
            Some(t!(locale, "panel-worth", n = n))
        }
        Effect::Expansion(ExpansionEffect::SenateActions(_)) => Some(t!(
            locale,
            "panel-senate-actions",
            n = table.senate_actions(context.buyer())
        )),
        _ => None,
    }
}

pub(super) fn price(context: &PanelContext, card: Card) -> Vec<String> {
    let (locale, table, cost) = (context.locale, context.table, card.cost());
    let is_senator = card.back() == Back::Senator;
    let printed = if is_senator {
        t!(locale, "panel-senator-cost")
    } else if cost.coins == 0 && cost.units.is_empty() {
        return vec![t!(locale, "panel-no-cost")];
    } else {
        t!(locale, "panel-cost", cost = locale.cost(cost))
    };
    let Some(seat) = context.viewer() else {
        let [first, second] = Seat::BOTH.map(|seat| price_for(context, seat, card));
        return vec![printed, first, second];
    };
    let bill = table.card_bill(seat, card);
    let price = t!(locale, "panel-price", price = locale.price(&bill));
    let mut lines = vec![format!("**{price}**")];
    // A cost in coins alone is the price itself.
    lines.extend((is_senator || !cost.units.is_empty()).then_some(printed));
    if bill.total() == 0 {
        lines.extend(itemised(context, &bill));
    } else {
        lines.extend(beyond_production(context, &bill));
        lines.push(balance(context, bill.total()));
    }
    if bill.trade > 0 && table.city(seat.other()).tokens().contains(Token::Economy) {
        lines.push(t!(locale, "panel-economy", n = bill.trade));
    }
    lines.push(price_for(context, seat.other(), card));
    lines
}

fn price_for(context: &PanelContext, seat: Seat, card: Card) -> String {
    let (locale, table) = (context.locale, context.table);
    let price = locale.price_within(&table.card_bill(seat, card), table.funds(seat));
    t!(
        locale,
        "panel-price-for",
        name = context.narrator().name(seat),
        price = price
    )
}

/// The cards that become available once this one is taken.
pub(super) fn uncovered(context: &PanelContext, slot: Slot) -> Option<String> {
    let (locale, structure) = (context.locale, context.table.structure());
    let cards: Vec<String> = structure
        .freed_by(slot)
        .filter(|&freed| structure.occupied().contains(freed))
        .map(|slot| match structure.place(slot) {
            Place::FaceUp(card) => format!("{} {}", colour_emoji(card.colour()), card.name(locale)),
            Place::FaceDown(_) | Place::Empty => wording::face_down(context, slot),
        })
        .collect();
    (!cards.is_empty()).then(|| t!(locale, "panel-frees", cards = locale.commas(cards)))
}
