//! The panel of one free card: what a player needs to judge it, and the three things to do with it.
//!
//! It must fit a phone's screen together with its buttons, so it has no headings and gives one
//! short line to each fact.

use serenity::all::{ButtonStyle, CreateButton};

use super::buttons::CardLabel;
use super::price::{balance, beyond_production, itemised};
use super::{PanelContext, buttons, hand, warning};
use crate::discord::table::custom_id::{Look, TableButton};
use crate::discord::text::{Message, button, card_headline, colour_emoji, titled_embed};
use crate::i18n::{Component, Named, lettered_cards, t};
use crate::rules::{Age, Back, Card, Colour, Effect, Move, Place, Seat, Slot, Token, Wonder};

/// With more wonders to choose from, their effects and their buttons would not both fit.
const MAX_DESCRIBED_WONDERS: usize = 2;
const MAX_NAMED_CARDS: usize = 3;

/// The first tap's panel. It is the hand if the card has gone since the button was drawn, or if
/// the viewer must make a choice first.
pub fn card(context: &PanelContext, card: Card) -> Message {
    let (locale, table) = (context.locale, context.table());
    let mut free = lettered_cards(table.structure());
    let Some((letter, (slot, _))) = free.find(|&(_, (_, free))| free == card) else {
        let gone = t!(locale, "panel-card-gone", card = card.name(locale));
        return hand(context).with_first_line(&gone);
    };
    if context.is_choosing() {
        return hand(context);
    }

    let title = format!(
        "{} {letter} · {}",
        colour_emoji(card.colour()),
        card.name(locale)
    );
    let lines: Vec<String> = (!context.is_deciding())
        .then(|| context.status())
        .into_iter()
        .chain(effect(context, card))
        .chain(price(context, card))
        .chain(uncovered(context, slot))
        .chain(wonders(context))
        .collect();
    let warnings = warning::sections(context, moves(context, card));
    let message = Message::default().embed(titled_embed(title, [lines.join("\n")], warnings));
    // Many names would take three rows of a phone's screen. Someone who plays by text cannot look
    // the letters up in the picture, and so keeps the names.
    let is_crowded = table.structure().free_cards().count() > MAX_NAMED_CARDS;
    let label = if is_crowded && !context.text_board {
        CardLabel::Letter
    } else {
        CardLabel::Name
    };
    let others = buttons::others(card, buttons::free_cards(context.id, table, label, locale));
    with_moves(message, context, card)
        .buttons(others)
        .buttons([buttons::hand(context.id, locale)])
}

fn moves(context: &PanelContext, card: Card) -> impl Iterator<Item = Move> {
    let wonders = context.table().unbuilt_wonders(context.buyer()).iter();
    let wonders = wonders.map(move |wonder| Move::Wonder(wonder, card));
    [Move::Build(card), Move::Discard(card)]
        .into_iter()
        .chain(wonders)
}

fn effect(context: &PanelContext, card: Card) -> Vec<String> {
    let (locale, city) = (context.locale, context.table().city(context.buyer()));
    let mut lines = vec![card_headline(card, locale)];
    if context.viewer.is_some() {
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
    if is_first && (card.age() == Age::I || card.colour() == Colour::Purple) {
        lines.extend(card.notes(locale).iter().map(|note| format!("-# {note}")));
    }
    lines
}

/// What an effect that depends on the position would give the viewer now.
fn worth(context: &PanelContext, effect: Effect) -> Option<String> {
    let (locale, table) = (context.locale, context.table());
    let city = table.city(context.buyer());
    match effect {
        Effect::Science(symbol) if !city.symbols().contains(symbol) => {
            Some(t!(locale, "panel-new-symbol", n = city.symbols().len() + 1))
        }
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
        _ => None,
    }
}

fn price(context: &PanelContext, card: Card) -> Vec<String> {
    let (locale, table, cost) = (context.locale, context.table(), card.cost());
    if cost.coins == 0 && cost.units.is_empty() {
        return vec![t!(locale, "panel-no-cost")];
    }
    let printed = t!(locale, "panel-cost", cost = locale.cost(cost));
    let Some(seat) = context.viewer else {
        let [first, second] = Seat::BOTH.map(|seat| price_for(context, seat, card));
        return vec![printed, first, second];
    };
    let city = table.city(seat);
    let bill = city.card_bill(card);
    let price = t!(locale, "panel-price", price = locale.price(&bill));
    let mut lines = vec![format!("**{price}**")];
    // A cost in coins alone is the price itself.
    lines.extend((!cost.units.is_empty()).then_some(printed));
    if bill.total() == 0 {
        lines.extend(itemised(&bill, city, locale));
    } else {
        lines.extend(beyond_production(&bill, city, locale));
        lines.push(balance(&bill, city, locale));
    }
    if bill.trade > 0 && table.city(seat.other()).tokens().contains(Token::Economy) {
        lines.push(t!(locale, "panel-economy", n = bill.trade));
    }
    lines.push(price_for(context, seat.other(), card));
    lines
}

fn price_for(context: &PanelContext, seat: Seat, card: Card) -> String {
    let (locale, city) = (context.locale, context.table().city(seat));
    let price = locale.price_within(&city.card_bill(card), city.coins());
    t!(
        locale,
        "panel-price-for",
        name = context.narrator().name(seat),
        price = price
    )
}

/// The cards that become available once this one is taken.
fn uncovered(context: &PanelContext, slot: Slot) -> Option<String> {
    let (locale, structure) = (context.locale, context.table().structure());
    let cards: Vec<String> = structure
        .freed_by(slot)
        .map(|slot| match structure.place(slot) {
            Place::FaceUp(card) => format!("{} {}", colour_emoji(card.colour()), card.name(locale)),
            Place::FaceDown(Back::Guild) => t!(locale, "panel-frees-guild"),
            Place::FaceDown(_) | Place::Empty => t!(locale, "panel-frees-face-down"),
        })
        .collect();
    (!cards.is_empty()).then(|| t!(locale, "panel-frees", cards = locale.commas(cards)))
}

/// That player's unbuilt wonders: those that they can pay for, and the others.
fn wonders_by_price(context: &PanelContext, seat: Seat) -> (Vec<Wonder>, Vec<Wonder>) {
    let city = context.table().city(seat);
    let unbuilt = context.table().unbuilt_wonders(seat).iter();
    unbuilt.partition(|&wonder| city.wonder_bill(wonder).total() <= city.coins())
}

/// What the wonders with a button do, and one line for all that cannot be afforded.
fn wonders(context: &PanelContext) -> Vec<String> {
    let Some(seat) = context.viewer else {
        return Vec::new();
    };
    let locale = context.locale;
    let (affordable, too_dear) = wonders_by_price(context, seat);
    let mut lines = Vec::new();
    if affordable.len() > MAX_DESCRIBED_WONDERS {
        lines.push(t!(locale, "panel-many-wonders"));
    } else if !affordable.is_empty() {
        lines.push(t!(locale, "panel-wonders"));
        lines.extend(
            affordable
                .iter()
                .map(|wonder| format!("**{}**: {}", wonder.name(locale), wonder.summary(locale))),
        );
    }
    if !too_dear.is_empty() {
        lines.push(t!(
            locale,
            "panel-too-dear",
            wonders = locale.names(too_dear)
        ));
    }
    lines
}

/// The row of wonders is always there, so that a slip of the thumb cannot turn Build into Discard.
fn with_moves(message: Message, context: &PanelContext, card: Card) -> Message {
    let Some(seat) = context.viewer.filter(|_| context.open) else {
        return message;
    };
    let (locale, city) = (context.locale, context.table().city(seat));
    let (name, price) = (card.object(locale), locale.price(&city.card_bill(card)));
    let build = t!(locale, "panel-build", card = &name, price = price);
    let build = warning::marked_button(context, Move::Build(card), build);
    let discard = t!(
        locale,
        "panel-discard",
        card = &name,
        n = city.discard_gain()
    );
    let discard = warning::marked_button(context, Move::Discard(card), discard);
    message
        .buttons([build.style(ButtonStyle::Success)])
        .buttons(wonder_buttons(context, seat, card))
        .buttons([discard.style(ButtonStyle::Danger)])
}

fn wonder_buttons(context: &PanelContext, seat: Seat, card: Card) -> Vec<CreateButton> {
    let (locale, city) = (context.locale, context.table().city(seat));
    let (affordable, too_dear) = wonders_by_price(context, seat);
    if affordable.is_empty() {
        let label = if too_dear.is_empty() {
            t!(locale, "panel-no-wonder")
        } else {
            t!(locale, "panel-no-affordable-wonder")
        };
        return vec![button(TableButton::Look(context.id, Look::Cities), label).disabled(true)];
    }
    let buttons = affordable.into_iter().map(|wonder| {
        let price = locale.price(&city.wonder_bill(wonder));
        let label = format!("{} · {price}", wonder.name(locale));
        warning::marked_button(context, Move::Wonder(wonder, card), label)
            .style(ButtonStyle::Primary)
    });
    buttons.collect()
}
