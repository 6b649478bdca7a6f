//! The buttons that lead from the board, and from one panel to another.

use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::table::custom_id::{Area, Look, TableButton};
use crate::discord::text::{BUTTONS_PER_ROW, Message, button, colour_emoji};
use crate::i18n::{Locale, Named, lettered_cards, letters, t};
use crate::rules::{Card, Phase, Seat, Table, Wonder};

/// Adds the public board's buttons, in four rows at most. `extra` goes beside the hand's button, as
/// far as that row has room.
///
/// While a choice is pending no card can be taken, so one button for that choice replaces them.
pub fn board_buttons(
    message: Message,
    id: &str,
    table: &Table,
    extra: impl IntoIterator<Item = CreateButton>,
    locale: Locale,
) -> Message {
    let (message, main) = match choice_name(table.phase(), locale) {
        Some(name) => (message, button(TableButton::Hand(id), name)),
        None => {
            let cards = free_cards(id, table, CardLabel::Price(table.seat()), locale);
            let message = message
                .buttons(cards.map(|(_, button)| button))
                .buttons(offer(id, table, locale).map(|(_, button)| button));
            (message, hand(id, locale))
        }
    };
    let main = [main.style(ButtonStyle::Primary)];
    let areas = areas(id, table, locale).map(|(_, button)| button);
    message
        .buttons(
            main.into_iter()
                .chain(areas)
                .chain(extra)
                .take(BUTTONS_PER_ROW),
        )
        .buttons(looks(id, locale).map(|(_, button)| button))
}

/// The pending choice in a few words, for a button or a menu.
pub(super) fn choice_name(phase: Phase, locale: Locale) -> Option<String> {
    Some(match phase {
        Phase::Token => t!(locale, "choose-token"),
        Phase::Library => t!(locale, "choose-library"),
        Phase::Destroy(_) => t!(locale, "choose-destroy"),
        Phase::Revive => t!(locale, "choose-revive"),
        Phase::Start => t!(locale, "choose-start"),
        Phase::Expansion(choice) => t!(locale, format!("choose-{}", <&str>::from(choice))),
        Phase::Draft | Phase::Turn | Phase::Over(_) => return None,
    })
}

pub(super) fn hand(id: &str, locale: Locale) -> CreateButton {
    button(TableButton::Hand(id), t!(locale, "hand-button"))
}

/// How much a card's button says.
#[derive(Clone, Copy)]
pub(super) enum CardLabel {
    Letter,
    /// The letter and the name.
    Name,
    /// The letter, the name and that player's price.
    Price(Seat),
}

/// Each free card, with the button that opens its panel.
pub(super) fn free_cards(
    id: &str,
    table: &Table,
    label: CardLabel,
    locale: Locale,
) -> impl Iterator<Item = (Card, CreateButton)> {
    // With an expansion age I is laid out before the draft, but no card can be taken yet.
    let cards = lettered_cards(table.structure()).filter(|_| table.phase() != Phase::Draft);
    cards.map(move |(letter, (_, card))| {
        let label = match label {
            CardLabel::Letter => letter.to_string(),
            CardLabel::Name => format!("{letter} · {}", card.name(locale)),
            CardLabel::Price(buyer) => {
                let bill = table.card_bill(buyer, card);
                let lock = if bill.total() > table.funds(buyer) {
                    " 🔒"
                } else {
                    ""
                };
                format!(
                    "{letter} · {} · {}{lock}",
                    card.name(locale),
                    locale.price(&bill)
                )
            }
        };
        let button = button(TableButton::Card(id, card), label);
        (card, button.emoji(colour_emoji(card.colour())))
    })
}

/// Each wonder on offer, with a button that gives its letter and its name.
pub(super) fn offer(
    id: &str,
    table: &Table,
    locale: Locale,
) -> impl Iterator<Item = (Wonder, CreateButton)> {
    letters(table.offer()).filter_map(move |(letter, wonder)| {
        let wonder = wonder?;
        let label = format!("{letter} · {}", wonder.name(locale));
        Some((wonder, button(TableButton::Wonder(id, wonder), label)))
    })
}

/// The buttons of the Pantheon and the senate, in a game that has them.
pub(super) fn areas(
    id: &str,
    table: &Table,
    locale: Locale,
) -> impl Iterator<Item = (Look, CreateButton)> {
    let is_turn = table.phase() == Phase::Turn;
    let pantheon = table.pantheon().map(|pantheon| {
        if is_turn && pantheon.face_up().next().is_some() {
            (Area::Pantheon, true, t!(locale, "pantheon-button-activate"))
        } else {
            (Area::Pantheon, false, t!(locale, "pantheon-button"))
        }
    });
    let senate = table.senate().map(|senate| {
        if is_turn && senate.may_trigger(table.seat()) {
            (Area::Senate, true, t!(locale, "senate-button-trigger"))
        } else {
            (Area::Senate, false, t!(locale, "senate-button"))
        }
    });
    pantheon
        .into_iter()
        .chain(senate)
        .map(move |(area, has_moves, label)| {
            let id = match has_moves {
                true => TableButton::Area(id, area),
                false => TableButton::Look(id, Look::Area(area)),
            };
            (Look::Area(area), button(id, label))
        })
}

pub(super) fn looks(id: &str, locale: Locale) -> impl Iterator<Item = (Look, CreateButton)> {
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
    all.filter_map(move |(item, button)| (item != shown).then_some(button))
}
