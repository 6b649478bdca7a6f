//! What the players could not see at one point of a finished game.

use std::fmt::Display;

use crate::i18n::{Locale, Named, Narrator, Section, slot_letter, t};
use crate::rules::{Conspiracy, Hidden, Seat, Table};

/// Nothing, if nothing was hidden.
pub fn hidden_sections(hidden: &Hidden, table: &Table, narrator: &Narrator) -> Vec<Section> {
    let locale = narrator.locale;
    let mut cards = Vec::from_iter(
        (hidden.cards.iter()).map(|&(slot, card)| (slot_letter(slot, table.structure()), card)),
    );
    cards.sort_by_key(|&(letter, _)| letter);
    let left_out = Some(hidden.left_out).filter(|it| !it.is_empty());
    let mut lines = Vec::new();
    lines.extend(by_place(&cards, locale).map(|it| t!(locale, "hidden-cards", cards = it)));
    lines.extend(left_out.map(|it| t!(locale, "memory-left-out", cards = locale.names(it))));
    lines.extend(
        (hidden.locked_token).map(|it| t!(locale, "memory-locked", token = it.name(locale))),
    );

    let divinities = by_place(&hidden.divinities, locale);
    lines.extend(divinities.map(|it| t!(locale, "hidden-divinities", divinities = it)));
    lines.extend(hidden.decks.iter().filter_map(|(mythology, deck)| {
        let name = t!(locale, "pantheon-deck", mythology = mythology.name(locale));
        from_the_top(name, deck, locale)
    }));

    let decrees = by_place(&hidden.decrees, locale);
    lines.extend(decrees.map(|it| t!(locale, "hidden-decrees", decrees = it)));
    lines.extend(
        Seat::BOTH
            .into_iter()
            .filter_map(|seat| conspiracies(&hidden.conspiracies[seat], seat, narrator)),
    );
    let name = t!(locale, "hidden-conspiracy-deck");
    lines.extend(from_the_top(name, &hidden.conspiracy_deck, locale));
    Section::fitted(&t!(locale, "hidden-title"), lines)
}

fn by_place(things: &[(impl Display, impl Named)], locale: Locale) -> Option<String> {
    let named = things
        .iter()
        .map(|(place, it)| format!("{place} {}", it.name(locale)));
    (!things.is_empty()).then(|| locale.commas(named))
}

fn from_the_top(name: String, deck: &[impl Named], locale: Locale) -> Option<String> {
    let cards = locale.commas(deck.iter().map(|it| it.name(locale)));
    (!deck.is_empty()).then(|| t!(locale, "memory-deck", deck = name, cards = cards))
}

fn conspiracies(held: &[(Conspiracy, bool)], seat: Seat, narrator: &Narrator) -> Option<String> {
    let locale = narrator.locale;
    let named = held
        .iter()
        .map(|&(conspiracy, is_prepared)| match is_prepared {
            true => format!(
                "{} ({})",
                conspiracy.name(locale),
                t!(locale, "memory-prepared")
            ),
            false => conspiracy.name(locale),
        });
    let row = format!("{}: {}", narrator.name(seat), locale.commas(named));
    (!held.is_empty()).then(|| t!(locale, "hand-conspiracies-of", row = row))
}
