//! What anyone may look up: the cities, the discard pile, the log, the unseen cards, the text board.

use enumset::EnumSet;
use serenity::all::{CreateButton, CreateEmbed};
use strum::VariantArray;

use super::{PanelContext, buttons, hand, memory, pantheon, senate};
use crate::discord::table::custom_id::{Area, Look, TableButton};
use crate::discord::text::{Message, button, colour_emoji, titled_embed};
use crate::i18n::{Component, Locale, Named, Section, t};
use crate::rules::{Age, Back, Card, Colour, Place};

const STEPS_PER_PAGE: usize = 10;

pub fn look(context: &PanelContext, look: Look) -> Message {
    let message = match look {
        Look::Cities => Message::default().embed(cities(context)),
        Look::Discards => Message::default().embed(discards(context)),
        Look::Log => log(context, u8::MAX),
        Look::LogPage(page) => log(context, page),
        Look::Unseen => Message::default().embed(unseen(context)),
        Look::Area(Area::Pantheon) => match context.table.pantheon() {
            Some(pantheon) => pantheon::panel(context, pantheon),
            None => return hand(context),
        },
        Look::Area(Area::Senate) => match context.table.senate() {
            Some(senate) => senate::panel(context, senate),
            None => return hand(context),
        },
        Look::Text => {
            let mut narrator = context.narrator();
            narrator.locale = narrator.locale.in_words();
            let sections = narrator.board_for(context.table, context.buyer());
            let closed = (!context.open).then(|| t!(context.locale, "refusal-game-over"));
            Message::default().embed(titled_embed(
                t!(context.locale, "look-text"),
                closed,
                sections,
            ))
        }
    };
    let (id, locale) = (context.id, context.locale);
    let areas = buttons::others(look, buttons::areas(id, context.table, locale));
    let hand = [buttons::hand(id, locale)];
    if matches!(look, Look::Area(_)) {
        let cities = buttons::looks(id, locale).take(1).map(|(_, button)| button);
        return message.buttons(cities.chain(areas).chain(hand));
    }
    let others = buttons::others(look, buttons::looks(id, locale));
    message.buttons(areas).buttons(others.chain(hand))
}

/// A card on one line: colour, name and effect.
fn entry(card: Card, locale: Locale) -> String {
    format!(
        "{} **{}**: {}",
        colour_emoji(card.colour()),
        card.name(locale),
        card.summary(locale)
    )
}

fn by_colour(cards: EnumSet<Card>) -> impl Iterator<Item = (Colour, EnumSet<Card>)> {
    let groups = Colour::VARIANTS
        .iter()
        .map(move |&colour| (colour, cards & colour.cards()));
    groups.filter(|(_, cards)| !cards.is_empty())
}

/// Like senators share a line.
fn entries(cards: EnumSet<Card>, locale: Locale) -> Vec<String> {
    let cards = by_colour(cards).flat_map(|(_, cards)| cards);
    let lines = Vec::from_iter(cards.map(|card| entry(card, locale)));
    let alike = lines
        .chunk_by(|a, b| a == b)
        .map(|alike| match alike.len() {
            1 => alike[0].clone(),
            n => format!("{} (×{n})", alike[0]),
        });
    alike.collect()
}

fn cities(context: &PanelContext) -> CreateEmbed {
    let (locale, table, narrator) = (context.locale, context.table, context.narrator());
    let mut sections = Vec::new();
    let mut add = |title: String, lines| sections.extend(Section::fitted(&title, lines));
    for seat in [context.buyer(), context.buyer().other()] {
        let name = narrator.name(seat);
        let buildings = by_colour(table.city(seat).cards()).map(|(colour, cards)| {
            format!(
                "{} {} ({})",
                colour_emoji(colour),
                locale.names(cards),
                cards.len()
            )
        });
        let mut lines = narrator.holdings(table, seat);
        lines.extend(buildings);
        add(t!(locale, "text-city", name = name), lines);
        add(
            t!(locale, "look-wonders", name = name),
            narrator.wonders(table, seat),
        );
    }
    add(t!(locale, "text-conflict"), narrator.conflict(table));
    add(t!(locale, "text-tokens"), narrator.board_tokens(table));
    titled_embed(t!(locale, "look-cities"), [], sections)
}

fn discards(context: &PanelContext) -> CreateEmbed {
    let (locale, pile) = (context.locale, context.table.discards());
    let count = t!(locale, "look-discards-count", n = pile.len());
    let sections = Section::fitted(&t!(locale, "look-cards"), entries(pile, locale));
    titled_embed(t!(locale, "look-discards"), [count], sections)
}

fn unseen(context: &PanelContext) -> CreateEmbed {
    let (locale, table) = (context.locale, context.table);
    let (structure, age) = (table.structure(), table.structure().age());
    let special = [Back::Guild, Back::Temple]
        .into_iter()
        .filter(|_| age == Age::III);
    let backs = [Back::Age(age)]
        .into_iter()
        .chain(special)
        .chain([Back::Senator]);
    let in_use = backs.filter(|back| back.cards().is_subset(table.rules().cards()));
    let sections = in_use.flat_map(|back| {
        let slots = structure.occupied();
        let hidden = slots
            .filter(|&slot| structure.place(slot) == Place::FaceDown(back))
            .count();
        let (cards, n) = (table.unseen(back), table.unseen(back).len());
        let title = match back {
            Back::Age(_) => t!(locale, "look-unseen-cards", hidden = hidden, n = n),
            Back::Temple => t!(locale, "look-unseen-temples", hidden = hidden, n = n),
            Back::Senator => t!(locale, "look-unseen-senators", hidden = hidden, n = n),
            Back::Guild => t!(locale, "look-unseen-guilds", hidden = hidden, n = n),
        };
        Section::fitted(&title, entries(cards, locale))
    });
    let title = t!(locale, "look-unseen", age = age.to_string());
    let note = match table.pantheon() {
        Some(_) => t!(locale, "look-unseen-note-pantheon"),
        None => t!(locale, "look-unseen-note"),
    };
    titled_embed(
        title,
        [note].into_iter().chain(memory::left_out(context)),
        sections,
    )
}

/// Pages count from the first move, so that an old button still opens the same moves. A last page
/// that would be short also repeats moves from the page before.
fn log(context: &PanelContext, page: u8) -> Message {
    let (locale, narrator, total) = (context.locale, context.narrator(), context.steps.len());
    let last = u8::try_from(total.saturating_sub(1) / STEPS_PER_PAGE).unwrap_or(u8::MAX);
    let page = page.min(last);
    let end = total.min((usize::from(page) + 1) * STEPS_PER_PAGE);
    let numbered = context
        .steps
        .iter()
        .zip(1..)
        .take(end)
        .skip(end.saturating_sub(STEPS_PER_PAGE));
    let lines: Vec<_> = numbered
        .map(|(step, number)| format!("**{number}.** {}", narrator.line(step)))
        .collect();
    let text = if lines.is_empty() {
        t!(locale, "look-log-empty")
    } else {
        lines.join("\n")
    };

    let turn_to = |page: u8, label: String| -> CreateButton {
        button(TableButton::Look(context.id, Look::LogPage(page)), label)
    };
    let earlier = page
        .checked_sub(1)
        .map(|page| turn_to(page, t!(locale, "look-log-earlier")));
    let later = (page < last).then(|| turn_to(page + 1, t!(locale, "look-log-later")));
    Message::default()
        .embed(titled_embed(t!(locale, "look-log"), [text], []))
        .buttons(earlier.into_iter().chain(later))
}
