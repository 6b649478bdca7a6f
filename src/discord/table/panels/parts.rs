//! The choices that are made in two parts, as they have too many options for one list.

use serenity::all::{ButtonStyle, CreateActionRow};

use super::offer::Offer;
use super::{PanelContext, controls, senate_text};
use crate::discord::table::custom_id::{FirstPart, TableButton};
use crate::discord::text::{BUTTONS_PER_ROW, button};
use crate::i18n::{Named, t};
use crate::rules::{Action, Choice, ExpansionMove, Move};

/// The first part of an answer to a choice, if that choice has two.
pub(super) fn first_part(action: Action) -> Option<FirstPart> {
    let Action::Public(mv) = action else {
        return None;
    };
    match mv {
        Move::Wonder(wonder, _) => Some(FirstPart::Wonder(wonder)),
        Move::Expansion(ExpansionMove::Swap(card, _) | ExpansionMove::Share(card, _)) => {
            Some(FirstPart::Card(card))
        }
        Move::Expansion(ExpansionMove::MoveDecree(from, _)) => Some(FirstPart::Chamber(from)),
        _ => None,
    }
}

/// The different first parts of these answers; none if the choice has only one part.
pub(super) fn offers(context: &PanelContext, answers: &[Action]) -> Vec<Offer<FirstPart>> {
    let mut parts = Vec::from_iter(answers.iter().copied().filter_map(first_part));
    parts.dedup();
    Vec::from_iter(parts.into_iter().map(|part| offer(context, part)))
}

fn offer(context: &PanelContext, part: FirstPart) -> Offer<FirstPart> {
    let locale = context.locale;
    match part {
        FirstPart::Wonder(wonder) => Offer::of(part, wonder, locale),
        FirstPart::Card(card) => Offer::of_card(part, card, locale),
        FirstPart::Chamber(chamber) => Offer {
            detail: (context.table.senate())
                .map(|it| senate_text::decree_names(it, chamber, locale)),
            ..Offer::new(
                part,
                t!(locale, "senate-chamber", chamber = chamber.to_string()),
            )
        },
    }
}

/// Their controls make no move, so they may stand anywhere.
pub(super) fn rows(
    context: &PanelContext,
    title: &str,
    offers: &[Offer<FirstPart>],
) -> Vec<CreateActionRow> {
    if offers.len() <= BUTTONS_PER_ROW {
        let buttons = offers.iter().map(|offer| {
            button(
                TableButton::FirstPart(context.id, offer.value),
                &offer.label,
            )
            .style(ButtonStyle::Primary)
        });
        return vec![CreateActionRow::Buttons(buttons.collect())];
    }
    let mut numbers = 0..;
    let next_id = || TableButton::FirstPartMenu(context.id, numbers.next().unwrap_or_default());
    controls::menus(next_id, title, offers, context.locale)
}

/// What is left to choose after that first part: as a sentence, and as the title of a menu.
pub(super) fn second_question(context: &PanelContext, first: FirstPart) -> (String, String) {
    let locale = context.locale;
    match first {
        FirstPart::Wonder(wonder) => (
            t!(locale, "part-wonder", wonder = wonder.object(locale)),
            t!(locale, "choose-revive"),
        ),
        FirstPart::Card(card) if context.choice() == Some(Choice::Share) => (
            t!(locale, "part-share", card = card.object(locale)),
            t!(locale, "part-choose-card-to-give"),
        ),
        FirstPart::Card(card) => (
            t!(locale, "part-swap", card = card.object(locale)),
            t!(locale, "part-choose-card-to-give"),
        ),
        FirstPart::Chamber(chamber) => (
            t!(locale, "part-decree", chamber = chamber.to_string()),
            t!(locale, "part-choose-chamber"),
        ),
    }
}
