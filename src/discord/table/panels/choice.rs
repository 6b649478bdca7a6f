//! The choices made in the hand itself, such as a token, a card to destroy or a cube to place.

use serenity::all::CreateActionRow;

use super::controls::Controls;
use super::offer::Offer;
use super::placement::{Placement, placement};
use super::{PanelContext, buttons, parts, prospects, wording};
use crate::discord::table::custom_id::FirstPart;
use crate::discord::text::BUTTONS_PER_ROW;
use crate::i18n::{Named, Section, slot_letter, t};
use crate::rules::{Action, Back, Card, Choice, Divinity, ExpansionMove, Move, Seat, SecretMove};

/// With more options than this, only the menu gives their effects.
const MAX_LISTED: usize = 10;

/// The viewer's pending choice, ready to be put in their hand.
#[derive(Default)]
pub(super) struct Question {
    /// What is asked.
    pub task: String,
    /// What the options do, and which of them lose the game.
    pub sections: Vec<Section>,
    /// The rows that go above the hand's own buttons.
    pub rows_above: Vec<CreateActionRow>,
    pub rows_below: Vec<CreateActionRow>,
    /// Whether a first part was chosen, which the player can take back.
    pub is_second_part: bool,
}

/// `first` is the first part that the player has chosen, if the choice has two.
pub(super) fn question(context: &PanelContext, first: Option<FirstPart>) -> Question {
    let mut answers = distinct_answers(context);
    let name = buttons::choice_name(context.table.phase(), context.locale).unwrap_or_default();
    let first_parts = parts::offers(context, &answers);
    let chosen = match &first_parts[..] {
        [] => return single_part(context, &name, answers),
        [only] => Some(only),
        several => several.iter().find(|offer| Some(offer.value) == first),
    };
    let Some(chosen) = chosen else {
        let is_described = |offer: &&Offer<FirstPart>| {
            first_parts.len() <= MAX_LISTED && !matches!(offer.value, FirstPart::Chamber(_))
        };
        let lines = first_parts
            .iter()
            .filter(is_described)
            .filter_map(Offer::line);
        return Question {
            task: context.status(),
            sections: listed(context, lines),
            rows_below: parts::rows(context, &name, &first_parts),
            ..Question::default()
        };
    };

    answers.retain(|&action| parts::first_part(action) == Some(chosen.value));
    let (task, title) = parts::second_question(context, chosen.value);
    let mut controls = Controls::new(context, answers.iter().copied());
    let offers = offers(context, answers);
    Question {
        task,
        sections: [
            listed(context, described(context, &offers)),
            controls.warnings(),
        ]
        .concat(),
        rows_below: controls.menus([(title, offers)]),
        is_second_part: first_parts.len() > 1,
        ..Question::default()
    }
}

fn single_part(context: &PanelContext, name: &str, answers: Vec<Action>) -> Question {
    let mut controls = Controls::new(context, answers.iter().copied());
    let mut offers = offers(context, answers);
    let sections = [
        listed(context, described(context, &offers)),
        controls.warnings(),
    ]
    .concat();

    let placement = placement(context);
    let fits_one_row = offers.len() <= BUTTONS_PER_ROW && drawn_divinities(&offers).is_empty();
    let gets_button = |offer: &mut Offer<Action>| {
        placement != Placement::MenusOnly
            && !controls.asks_first(offer.value)
            && (fits_one_row || stands_apart(context, offer.value))
    };
    let buttons = Vec::from_iter(offers.extract_if(.., gets_button));
    let buttons = Vec::from_iter(controls.button_row(&buttons));
    let menus = controls.menus(groups(context, name, offers));
    let (rows_above, rows_below) = match placement {
        Placement::FirstRow => ([buttons, menus].concat(), Vec::new()),
        Placement::LastRow | Placement::MenusOnly => (Vec::new(), [menus, buttons].concat()),
    };
    Question {
        task: context.status(),
        sections,
        rows_above,
        rows_below,
        is_second_part: false,
    }
}

/// The legal answers, with one of each kind of senator in the discard pile, as like ones are equal.
fn distinct_answers(context: &PanelContext) -> Vec<Action> {
    let pile = context.table.discards();
    let is_repeat = |card: Card| {
        let is_alike =
            |other: &Card| other.back() == Back::Senator && other.effects() == card.effects();
        pile.iter()
            .find(is_alike)
            .is_some_and(|first| first != card)
    };
    let mut answers = context.actions();
    answers.retain(|action| match *action {
        Action::Public(Move::Revive(card) | Move::Wonder(_, card)) => !is_repeat(card),
        _ => true,
    });
    answers
}

/// In the order in which a player would look for them.
fn offers(context: &PanelContext, mut answers: Vec<Action>) -> Vec<Offer<Action>> {
    let structure = context.table.structure();
    match context.choice() {
        Some(Choice::Minerva) if context.buyer() == Seat::Second => answers.reverse(),
        Some(Choice::Smite) => answers.sort_by_key(|action| match *action {
            Action::Public(Move::Expansion(ExpansionMove::Smite(slot))) => {
                Some(slot_letter(slot, structure))
            }
            _ => None,
        }),
        _ => {}
    }
    let is_from_pile =
        |action: &Action| matches!(action, Action::Public(Move::Revive(_) | Move::Wonder(..)));
    let is_long_pile = answers.len() > MAX_LISTED && answers.iter().all(is_from_pile);
    let mut offers = Vec::from_iter(answers.into_iter().map(|it| wording::offer(context, it)));
    if is_long_pile {
        offers.sort_by_cached_key(|offer| deunicode::deunicode(&offer.label));
    }
    offers
}

/// A line for each option. The senate's own lines say what its choices do.
fn described(context: &PanelContext, offers: &[Offer<Action>]) -> Vec<String> {
    let locale = context.locale;
    let drawn = drawn_divinities(offers);
    if !drawn.is_empty() {
        let line = |it: Divinity| {
            format!(
                "**{}**: {}",
                it.name(locale),
                prospects::divinity(context, it)
            )
        };
        return drawn.into_iter().map(line).collect();
    }
    let offers = Vec::from_iter(offers.iter().filter(|offer| !is_in_senate(offer.value)));
    let lines = offers.iter().filter_map(|offer| offer.line());
    lines.filter(|_| offers.len() <= MAX_LISTED).collect()
}

fn listed(context: &PanelContext, lines: impl IntoIterator<Item = String>) -> Vec<Section> {
    Section::fitted(&t!(context.locale, "hand-options"), lines)
}

/// Whether an option has a button even though the others are too many for buttons.
fn stands_apart(context: &PanelContext, action: Action) -> bool {
    match expansion_move(action) {
        Some(ExpansionMove::Skip | ExpansionMove::Conspire) => true,
        Some(ExpansionMove::PlaceCube(_)) => {
            matches!(context.choice(), Some(Choice::SenateAction { .. }))
        }
        _ => false,
    }
}

/// The menus with their titles: one for each divinity that can be placed, and otherwise just one.
fn groups(
    context: &PanelContext,
    name: &str,
    offers: Vec<Offer<Action>>,
) -> Vec<(String, Vec<Offer<Action>>)> {
    let locale = context.locale;
    let title = |offers: &[Offer<Action>]| {
        let all = |kind: fn(ExpansionMove) -> bool| {
            offers
                .iter()
                .all(|it| expansion_move(it.value).is_some_and(kind))
        };
        match drawn_divinities(offers).first() {
            Some(divinity) => t!(
                locale,
                "choose-space-for",
                divinity = divinity.object(locale)
            ),
            None if all(|mv| matches!(mv, ExpansionMove::MoveCube(..))) => {
                t!(locale, "choose-move-cube")
            }
            None if all(|mv| matches!(mv, ExpansionMove::PlaceCube(_))) => {
                t!(locale, "choose-place-cube")
            }
            None => name.to_owned(),
        }
    };
    let groups = offers.chunk_by(|a, b| enthroned(a.value) == enthroned(b.value));
    groups.map(|group| (title(group), group.to_vec())).collect()
}

fn drawn_divinities(offers: &[Offer<Action>]) -> Vec<Divinity> {
    let mut drawn = Vec::from_iter(offers.iter().filter_map(|offer| enthroned(offer.value)));
    drawn.dedup();
    drawn
}

fn enthroned(action: Action) -> Option<Divinity> {
    match action {
        Action::Secret(SecretMove::Enthrone(divinity, _)) => Some(divinity),
        _ => None,
    }
}

fn is_in_senate(action: Action) -> bool {
    use ExpansionMove::{MoveCube, MoveDecree, PlaceCube, RemoveCube};

    matches!(
        expansion_move(action),
        Some(PlaceCube(_) | MoveCube(..) | RemoveCube(_) | MoveDecree(..))
    )
}

fn expansion_move(action: Action) -> Option<ExpansionMove> {
    match action {
        Action::Public(Move::Expansion(mv)) => Some(mv),
        _ => None,
    }
}
