//! What anyone may look up: the cities, the discard pile, the log, the unseen cards, the text board.

use enumset::EnumSet;
use serenity::all::{CreateButton, CreateEmbed};
use strum::VariantArray;

use super::Seen;
use super::buttons::{self, swatch};
use crate::discord::custom_id::{CustomId, Look};
use crate::discord::view::{View, button, sheet};
use crate::i18n::{Component, Locale, Named, Section, t};
use crate::rules::{Age, Back, Card, Colour, Place};

const STEPS_PER_PAGE: usize = 10;

pub fn look(seen: &Seen, look: Look) -> View {
    let view = match look {
        Look::Cities => View::default().embed(cities(seen)),
        Look::Discards => View::default().embed(discards(seen)),
        Look::Log => log(seen, u8::MAX),
        Look::LogPage(page) => log(seen, page),
        Look::Unseen => View::default().embed(unseen(seen)),
        Look::Text => {
            let sections = seen.narrator().board_for(seen.table(), seen.buyer());
            let closed = (!seen.open).then(|| t!(seen.locale, "refusal-game-over"));
            View::default().embed(sheet(t!(seen.locale, "look-text"), closed, sections))
        }
    };
    let others = buttons::others(look, buttons::looks(seen.id, seen.locale));
    view.buttons(others.chain([buttons::hand(seen.id, seen.locale)]))
}

/// A card on one line: colour, name and effect.
pub(super) fn entry(card: Card, locale: Locale) -> String {
    format!(
        "{} **{}**: {}",
        swatch(card.colour()),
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

fn entries(cards: EnumSet<Card>, locale: Locale) -> impl Iterator<Item = String> {
    let cards = by_colour(cards).flat_map(|(_, cards)| cards);
    cards.map(move |card| entry(card, locale))
}

fn cities(seen: &Seen) -> CreateEmbed {
    let (locale, table, narrator) = (seen.locale, seen.table(), seen.narrator());
    let mut sections = Vec::new();
    let mut add = |title: String, lines| sections.extend(Section::fitted(&title, lines));
    for seat in [seen.buyer(), seen.buyer().other()] {
        let name = narrator.name(seat);
        let buildings = by_colour(table.city(seat).cards()).map(|(colour, cards)| {
            format!(
                "{} {} ({})",
                swatch(colour),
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
    add(
        t!(locale, "text-conflict"),
        narrator.conflict(table.track()),
    );
    add(t!(locale, "text-tokens"), narrator.board_tokens(table));
    sheet(t!(locale, "look-cities"), [], sections)
}

fn discards(seen: &Seen) -> CreateEmbed {
    let (locale, pile) = (seen.locale, seen.table().discards());
    let count = t!(locale, "look-discards-count", n = pile.len());
    let sections = Section::fitted(&t!(locale, "look-cards"), entries(pile, locale));
    sheet(t!(locale, "look-discards"), [count], sections)
}

fn unseen(seen: &Seen) -> CreateEmbed {
    let (locale, table) = (seen.locale, seen.table());
    let (structure, age) = (table.structure(), table.structure().age());
    let guilds = (age == Age::III).then_some(Back::Guild);
    let sections = [Back::Age(age)].into_iter().chain(guilds).flat_map(|back| {
        let slots = structure.occupied();
        let hidden = slots
            .filter(|&slot| structure.place(slot) == Place::FaceDown(back))
            .count();
        let (cards, n) = (table.unseen(back), table.unseen(back).len());
        let title = match back {
            Back::Age(_) => t!(locale, "look-unseen-cards", hidden = hidden, n = n),
            Back::Guild => t!(locale, "look-unseen-guilds", hidden = hidden, n = n),
        };
        Section::fitted(&title, entries(cards, locale))
    });
    let title = t!(locale, "look-unseen", age = age.to_string());
    sheet(title, [t!(locale, "look-unseen-note")], sections)
}

/// Pages count from the start, so that a button keeps its meaning; the last one is filled up.
fn log(seen: &Seen, page: u8) -> View {
    let (locale, narrator, total) = (seen.locale, seen.narrator(), seen.steps.len());
    let last = u8::try_from(total.saturating_sub(1) / STEPS_PER_PAGE).unwrap_or(u8::MAX);
    let page = page.min(last);
    let end = total.min((usize::from(page) + 1) * STEPS_PER_PAGE);
    let numbered = seen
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
        button(CustomId::Look(seen.id, Look::LogPage(page)), label)
    };
    let earlier = page
        .checked_sub(1)
        .map(|page| turn_to(page, t!(locale, "look-log-earlier")));
    let later = (page < last).then(|| turn_to(page + 1, t!(locale, "look-log-later")));
    View::default()
        .embed(sheet(t!(locale, "look-log"), [text], []))
        .buttons(earlier.into_iter().chain(later))
}
