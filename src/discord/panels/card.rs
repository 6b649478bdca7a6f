//! The panel of one free card: all that a player needs to judge it, and the three things to do with it.

use serenity::all::{ButtonStyle, CreateButton};

use super::buttons::{self, swatch};
use super::look::entry;
use super::{Seen, hand, warning};
use crate::discord::custom_id::{CustomId, Look};
use crate::discord::view::{View, button, sheet};
use crate::i18n::{Component, Locale, Named, Section, letters, t};
use crate::rules::{
    Back, Bill, Card, City, Colour, Effect, Move, Phase, Place, Resources, Seat, Slot, Token,
};

/// The first tap's panel; or the hand, if the card has gone since the button was drawn.
pub fn card(seen: &Seen, card: Card) -> View {
    let (locale, table) = (seen.locale, seen.table());
    let mut free = letters(table.structure().free_cards());
    let Some((letter, (slot, _))) = free.find(|&(_, (_, free))| free == card) else {
        return hand(seen).headed(&t!(locale, "panel-card-gone", card = card.name(locale)));
    };

    let mut sections = price(seen, card);
    sections.extend(Section::fitted(
        &t!(locale, "panel-chain"),
        card_chains(card, locale),
    ));
    sections.extend(Section::fitted(
        &t!(locale, "panel-frees"),
        [freed(seen, slot)],
    ));
    sections.extend(wonders(seen));
    // A phone shows the end of a message first.
    sections.extend(warning::sections(seen, moves(seen, card)));
    let title = format!("{} {letter} · {}", swatch(card.colour()), card.name(locale));
    let paragraphs = [obstacle(seen), effect(seen, card)];

    let view = View::default().embed(sheet(title, paragraphs, sections));
    let others = buttons::others(
        card,
        buttons::free_cards(seen.id, table, seen.buyer(), locale),
    );
    with_moves(view, seen, card)
        .buttons(others)
        .buttons([buttons::hand(seen.id, locale)])
}

fn moves(seen: &Seen, card: Card) -> impl Iterator<Item = Move> {
    let wonders = seen.table().unbuilt_wonders(seen.buyer()).iter();
    let wonders = wonders.map(move |wonder| Move::Wonder(wonder, card));
    [Move::Build(card), Move::Discard(card)]
        .into_iter()
        .chain(wonders)
}

/// Why no move can be made from this panel, if none can.
fn obstacle(seen: &Seen) -> String {
    match (seen.is_deciding(), seen.table().phase()) {
        (true, Phase::Turn) => String::new(),
        (true, _) => t!(seen.locale, "panel-choice-first"),
        (false, _) => seen.status(),
    }
}

fn effect(seen: &Seen, card: Card) -> String {
    let locale = seen.locale;
    let mut lines = vec![card_headline(card, locale)];
    if seen.viewer.is_some() {
        lines.extend(
            card.effects()
                .iter()
                .filter_map(|&effect| worth(seen, effect)),
        );
    }
    lines.extend(card.notes(locale));
    lines.join("\n")
}

/// A card's kind and effect.
pub fn card_headline(card: Card, locale: Locale) -> String {
    let effect = card.summary(locale);
    match card.colour() {
        Colour::Purple => t!(locale, "panel-guild-effect", effect = effect),
        colour => t!(
            locale,
            "panel-effect",
            colour = colour.name(locale),
            effect = effect
        ),
    }
}

/// What an effect that depends on the position would give the viewer now.
fn worth(seen: &Seen, effect: Effect) -> Option<String> {
    let (locale, table) = (seen.locale, seen.table());
    let city = table.city(seen.buyer());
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
            let n = u16::from(each) * table.count(seen.buyer(), things, whose);
            Some(t!(locale, "panel-worth", n = n))
        }
        _ => None,
    }
}

fn price(seen: &Seen, card: Card) -> Vec<Section> {
    let (locale, table) = (seen.locale, seen.table());
    let mut lines = vec![t!(locale, "panel-cost", cost = locale.cost(card.cost()))];
    let Some(seat) = seen.viewer else {
        lines.extend(Seat::BOTH.map(|seat| price_for(seen, seat, card)));
        return Section::fitted(&t!(locale, "panel-prices"), lines);
    };
    let city = table.city(seat);
    let bill = city.card_bill(card);
    lines.extend(itemised(&bill, city, locale));
    if bill.trade > 0 && table.city(seat.other()).tokens().contains(Token::Economy) {
        lines.push(t!(locale, "panel-economy", n = bill.trade));
    }
    lines.push(purse(&bill, city, locale));
    lines.push(price_for(seen, seat.other(), card));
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

fn price_for(seen: &Seen, seat: Seat, card: Card) -> String {
    let (locale, city) = (seen.locale, seen.table().city(seat));
    let price = locale.price_within(&city.card_bill(card), city.coins());
    t!(
        locale,
        "panel-price-for",
        name = seen.narrator().name(seat),
        price = price
    )
}

/// What a card chains from and to.
pub fn card_chains(card: Card, locale: Locale) -> Vec<String> {
    let from = card.chains_from();
    let from = from.map(|card| t!(locale, "panel-chain-from", card = card.object(locale)));
    let to = card.chains_to();
    let to = to.map(|card| t!(locale, "panel-chain-to", card = card.object(locale)));
    from.into_iter().chain(to).collect()
}

fn freed(seen: &Seen, slot: Slot) -> String {
    let (locale, structure) = (seen.locale, seen.table().structure());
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

fn wonders(seen: &Seen) -> Vec<Section> {
    let locale = seen.locale;
    let unbuilt = seen
        .viewer
        .into_iter()
        .flat_map(|seat| seen.table().unbuilt_wonders(seat));
    let lines =
        unbuilt.map(|wonder| format!("**{}**: {}", wonder.name(locale), wonder.summary(locale)));
    Section::fitted(&t!(locale, "panel-wonders"), lines)
}

/// The row of wonders is always there, so that a slip of the thumb cannot turn Build into Discard.
fn with_moves(view: View, seen: &Seen, card: Card) -> View {
    let Some(seat) = seen.viewer.filter(|_| seen.open) else {
        return view;
    };
    let (locale, city) = (seen.locale, seen.table().city(seat));
    let price = locale.price_within(&city.card_bill(card), city.coins());
    let build = t!(locale, "panel-build", price = price);
    let discard = t!(locale, "panel-discard", n = city.discard_gain());
    view.buttons([
        warning::marked_button(seen, Move::Build(card), build).style(ButtonStyle::Success)
    ])
    .buttons(wonder_buttons(seen, seat, card))
    .buttons([
        warning::marked_button(seen, Move::Discard(card), discard).style(ButtonStyle::Danger)
    ])
}

fn wonder_buttons(seen: &Seen, seat: Seat, card: Card) -> Vec<CreateButton> {
    let (locale, city) = (seen.locale, seen.table().city(seat));
    let unbuilt = seen.table().unbuilt_wonders(seat);
    if unbuilt.is_empty() {
        let id = CustomId::Look(seen.id, Look::Cities);
        return vec![button(id, t!(locale, "panel-no-wonder")).disabled(true)];
    }
    let buttons = unbuilt.iter().map(|wonder| {
        let price = locale.price_within(&city.wonder_bill(wonder), city.coins());
        let label = format!("{} · {price}", wonder.name(locale));
        warning::marked_button(seen, Move::Wonder(wonder, card), label).style(ButtonStyle::Primary)
    });
    buttons.collect()
}
