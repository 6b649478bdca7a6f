//! The panel of one free card: all that a player needs to judge it, and the three things to do with it.

use serenity::all::{ButtonStyle, CreateButton};

use super::buttons;
use super::look::entry;
use super::{PanelContext, hand, warning};
use crate::discord::table::custom_id::{Look, TableButton};
use crate::discord::text::{
    Message, button, card_chains, card_headline, colour_emoji, titled_embed,
};
use crate::i18n::{Component, Locale, Named, Section, lettered_cards, t};
use crate::rules::{
    Back, Bill, Card, City, Effect, Move, Phase, Place, Resources, Seat, Slot, Token,
};

/// The first tap's panel; or the hand, if the card has gone since the button was drawn.
pub fn card(context: &PanelContext, card: Card) -> Message {
    let (locale, table) = (context.locale, context.table());
    let mut free = lettered_cards(table.structure());
    let Some((letter, (slot, _))) = free.find(|&(_, (_, free))| free == card) else {
        return hand(context).with_first_line(&t!(
            locale,
            "panel-card-gone",
            card = card.name(locale)
        ));
    };

    let mut sections = price(context, card);
    sections.extend(Section::fitted(
        &t!(locale, "panel-chain"),
        card_chains(card, locale),
    ));
    sections.extend(Section::fitted(
        &t!(locale, "panel-frees"),
        [freed(context, slot)],
    ));
    sections.extend(wonders(context));
    // A phone shows the end of a message first.
    sections.extend(warning::sections(context, moves(context, card)));
    let title = format!(
        "{} {letter} · {}",
        colour_emoji(card.colour()),
        card.name(locale)
    );
    let paragraphs = [obstacle(context), effect(context, card)];

    let message = Message::default().embed(titled_embed(title, paragraphs, sections));
    let others = buttons::others(
        card,
        buttons::free_cards(context.id, table, context.buyer(), locale),
    );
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

/// Why no move can be made from this panel, if none can.
fn obstacle(context: &PanelContext) -> String {
    match (context.is_deciding(), context.table().phase()) {
        (true, Phase::Turn) => String::new(),
        (true, _) => t!(context.locale, "panel-choice-first"),
        (false, _) => context.status(),
    }
}

fn effect(context: &PanelContext, card: Card) -> String {
    let locale = context.locale;
    let mut lines = vec![card_headline(card, locale)];
    if context.viewer.is_some() {
        lines.extend(
            card.effects()
                .iter()
                .filter_map(|&effect| worth(context, effect)),
        );
    }
    lines.extend(card.notes(locale));
    lines.join("\n")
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

fn price(context: &PanelContext, card: Card) -> Vec<Section> {
    let (locale, table) = (context.locale, context.table());
    let mut lines = vec![t!(locale, "panel-cost", cost = locale.cost(card.cost()))];
    let Some(seat) = context.viewer else {
        lines.extend(Seat::BOTH.map(|seat| price_for(context, seat, card)));
        return Section::fitted(&t!(locale, "panel-prices"), lines);
    };
    let city = table.city(seat);
    let bill = city.card_bill(card);
    lines.extend(itemised(&bill, city, locale));
    if bill.trade > 0 && table.city(seat.other()).tokens().contains(Token::Economy) {
        lines.push(t!(locale, "panel-economy", n = bill.trade));
    }
    lines.push(purse(&bill, city, locale));
    lines.push(price_for(context, seat.other(), card));
    Section::fitted(
        &t!(locale, "panel-price", price = locale.price(&bill)),
        lines,
    )
}

/// Where each unit of a cost comes from.
pub(super) fn itemised(bill: &Bill, city: &City, locale: Locale) -> Vec<String> {
    if let Some(earlier) = bill.chain {
        return vec![t!(locale, "panel-chained", card = earlier.name(locale))];
    }
    let units = |units: Resources| (!units.is_empty()).then(|| locale.units(units));
    let covered = [
        units(bill.produced).map(|units| t!(locale, "panel-produced", units = units)),
        units(bill.chosen).map(|units| t!(locale, "panel-chosen", units = units)),
        units(bill.waived).map(|units| t!(locale, "panel-waived", units = units)),
    ];
    let bought = bill.bought.iter().map(|(resource, count)| {
        let units = t!(locale, "units", n = count, resource = resource.name(locale));
        let n = count * city.trade_prices().get(resource);
        t!(locale, "panel-bought", units = units, n = n)
    });
    covered.into_iter().flatten().chain(bought).collect()
}

/// The coins that a bill leaves, or lacks.
pub(super) fn purse(bill: &Bill, city: &City, locale: Locale) -> String {
    let (n, total) = (city.coins(), bill.total());
    match n.checked_sub(total) {
        Some(_) if total == 0 => t!(locale, "panel-keeps", n = n),
        Some(left) => t!(locale, "panel-leaves", n = n, left = left),
        None => t!(locale, "panel-lacks", n = n, short = total - n),
    }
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

fn freed(context: &PanelContext, slot: Slot) -> String {
    let (locale, structure) = (context.locale, context.table().structure());
    let cards = structure
        .freed_by(slot)
        .map(|slot| match structure.place(slot) {
            Place::FaceUp(card) => entry(card, locale),
            Place::FaceDown(Back::Guild) => t!(locale, "panel-frees-guild"),
            Place::FaceDown(Back::Age(_)) | Place::Empty => t!(locale, "panel-frees-face-down"),
        });
    let lines = cards.reduce(|first, second| format!("{first}\n{second}"));
    lines.unwrap_or_else(|| t!(locale, "panel-frees-nothing"))
}

fn wonders(context: &PanelContext) -> Vec<Section> {
    let locale = context.locale;
    let unbuilt = context
        .viewer
        .into_iter()
        .flat_map(|seat| context.table().unbuilt_wonders(seat));
    let lines =
        unbuilt.map(|wonder| format!("**{}**: {}", wonder.name(locale), wonder.summary(locale)));
    Section::fitted(&t!(locale, "panel-wonders"), lines)
}

/// The row of wonders is always there, so that a slip of the thumb cannot turn Build into Discard.
fn with_moves(message: Message, context: &PanelContext, card: Card) -> Message {
    let Some(seat) = context.viewer.filter(|_| context.open) else {
        return message;
    };
    let (locale, city) = (context.locale, context.table().city(seat));
    let price = locale.price_within(&city.card_bill(card), city.coins());
    let build = t!(locale, "panel-build", price = price);
    let discard = t!(locale, "panel-discard", n = city.discard_gain());
    message
        .buttons([
            warning::marked_button(context, Move::Build(card), build).style(ButtonStyle::Success)
        ])
        .buttons(wonder_buttons(context, seat, card))
        .buttons([
            warning::marked_button(context, Move::Discard(card), discard)
                .style(ButtonStyle::Danger),
        ])
}

fn wonder_buttons(context: &PanelContext, seat: Seat, card: Card) -> Vec<CreateButton> {
    let (locale, city) = (context.locale, context.table().city(seat));
    let unbuilt = context.table().unbuilt_wonders(seat);
    if unbuilt.is_empty() {
        let id = TableButton::Look(context.id, Look::Cities);
        return vec![button(id, t!(locale, "panel-no-wonder")).disabled(true)];
    }
    let buttons = unbuilt.iter().map(|wonder| {
        let price = locale.price_within(&city.wonder_bill(wonder), city.coins());
        let label = format!("{} · {price}", wonder.name(locale));
        warning::marked_button(context, Move::Wonder(wonder, card), label)
            .style(ButtonStyle::Primary)
    });
    buttons.collect()
}
