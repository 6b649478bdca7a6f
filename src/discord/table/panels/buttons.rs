//! The buttons that lead from the board, and from one panel to another.

use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::table::custom_id::{Look, TableButton};
use crate::discord::text::{Message, button, colour_emoji};
use crate::i18n::{Locale, Named, lettered_cards, letters, t};
use crate::ids::GameId;
use crate::rules::{Card, Seat, Table, Wonder};

/// Adds the public board's buttons, in four rows at most.
pub fn board_buttons(message: Message, id: GameId, table: &Table, locale: Locale) -> Message {
    message
        .buttons(free_cards(id, table, table.seat(), locale).map(|(_, button)| button))
        .buttons(offer(id, table, locale).map(|(_, button)| button))
        .buttons([hand(id, locale).style(ButtonStyle::Primary)])
        .buttons(looks(id, locale).map(|(_, button)| button))
}

pub(super) fn hand(id: GameId, locale: Locale) -> CreateButton {
    button(TableButton::Hand(id), t!(locale, "hand-button"))
}

/// Each free card, with a button that gives its letter, its name and that player's price.
pub(super) fn free_cards(
    id: GameId,
    table: &Table,
    buyer: Seat,
    locale: Locale,
) -> impl Iterator<Item = (Card, CreateButton)> {
    let city = table.city(buyer);
    lettered_cards(table.structure()).map(move |(letter, (_, card))| {
        let bill = city.card_bill(card);
        let lock = if bill.total() > city.coins() {
            " 🔒"
        } else {
            ""
        };
        let label = format!(
            "{letter} · {} · {}{lock}",
            card.name(locale),
            locale.price(&bill)
        );
        (
            card,
            button(TableButton::Card(id, card), label).emoji(colour_emoji(card.colour())),
        )
    })
}

/// Each wonder on offer, with a button that gives its letter and its name.
pub(super) fn offer(
    id: GameId,
    table: &Table,
    locale: Locale,
) -> impl Iterator<Item = (Wonder, CreateButton)> {
    letters(table.offer()).filter_map(move |(letter, wonder)| {
        let wonder = wonder?;
        let label = format!("{letter} · {}", wonder.name(locale));
        Some((wonder, button(TableButton::Wonder(id, wonder), label)))
    })
}

pub(super) fn looks(id: GameId, locale: Locale) -> impl Iterator<Item = (Look, CreateButton)> {
    let labels = [
        (Look::Cities, t!(locale, "look-cities-button")),
        (Look::Discards, t!(locale, "look-discards-button")),
        (Look::Log, t!(locale, "look-log-button")),
        (Look::Unseen, t!(locale, "look-unseen-button")),
        (Look::Text, t!(locale, "look-text-button")),
    ];
    let with_button = move |(look, label)| (look, button(TableButton::Look(id, look), label));
    labels.into_iter().map(with_button)
}

/// The buttons of everything but what is already shown.
pub(super) fn others<T: PartialEq>(
    shown: T,
    all: impl Iterator<Item = (T, CreateButton)>,
) -> impl Iterator<Item = CreateButton> {
    all.filter_map(move |(thing, button)| (thing != shown).then_some(button))
}
