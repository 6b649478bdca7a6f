//! All that a player has been shown of what lies face down, or can work out from that.

use enumset::EnumSet;
use strum::VariantArray;

use super::{PanelContext, prospects};
use crate::i18n::{Locale, Named, Section, t};
use crate::rules::{
    Choice, Conspiracy, ConspiracyStatus, Divinity, Memory, Mythology, Pantheon, Seat, Senate,
    Space, SpaceContent,
};

/// The viewer's conspiracies, and whatever else they know. A spectator has none of either.
pub(super) fn sections(context: &PanelContext) -> Vec<Section> {
    let Some(view) = context.view else {
        return Vec::new();
    };
    let (locale, table, memory) = (context.locale, context.table, view.memory());
    let mut lines = Vec::new();
    if let Some(pantheon) = table.pantheon() {
        lines.extend(placed_divinities(context, pantheon));
        lines.extend(decks(context, pantheon));
    }
    if let Some(senate) = table.senate() {
        lines.extend(seen_conspiracies(context, senate));
    }
    lines.extend(left_out(context));
    lines.extend(locked_token(memory, locale));
    [
        own_conspiracies(context),
        Section::fitted(&t!(locale, "memory-title"), lines),
    ]
    .concat()
}

/// The viewer's conspiracies that are still to be used, by their places in the row.
pub(super) fn own_conspiracies(context: &PanelContext) -> Vec<Section> {
    let (Some(view), Some(senate)) = (context.view, context.table.senate()) else {
        return Vec::new();
    };
    let locale = context.locale;
    let row = senate.conspiracies(view.seat()).zip(1..);
    let lines = row.filter_map(|((position, status), number)| {
        let conspiracy = view.memory().conspiracies.known(position)?;
        let status = match status {
            ConspiracyStatus::Unprepared => t!(locale, "memory-unprepared"),
            ConspiracyStatus::Prepared => t!(locale, "memory-prepared"),
            ConspiracyStatus::Used(_) => return None,
        };
        let (name, effect) = (
            conspiracy.name(locale),
            prospects::conspiracy(context, conspiracy),
        );
        Some(format!("**{number} · {name}** ({status}): {effect}"))
    });
    Section::fitted(&t!(locale, "memory-conspiracies"), lines)
}

/// What the viewer knows of the face-down divinity at that position; nothing if it can be any of
/// its mythology.
pub(super) fn divinity_at(context: &PanelContext, position: usize) -> Option<String> {
    let candidates = context.view?.memory().divinities.candidates(position);
    let is_narrowed = candidates.len() < Mythology::DIVINITIES_EACH;
    is_narrowed.then(|| one_of(candidates, context.locale))
}

fn placed_divinities(context: &PanelContext, pantheon: &Pantheon) -> Vec<String> {
    let line = |(space, content): (&Space, SpaceContent)| {
        let SpaceContent::FaceDown { card, .. } = content else {
            return None;
        };
        let divinity = divinity_at(context, card.into())?;
        Some(t!(
            context.locale,
            "memory-space",
            space = space.to_string(),
            divinity = divinity
        ))
    };
    let spaces = Space::VARIANTS.iter().zip(pantheon.spaces);
    spaces.filter_map(line).collect()
}

/// The decks of which the viewer knows anything, but for the one from which they are drawing.
pub(super) fn decks(context: &PanelContext, pantheon: &Pantheon) -> Vec<String> {
    let (Some(view), locale) = (context.view, context.locale) else {
        return Vec::new();
    };
    let belief = &view.memory().divinities;
    let line = |&mythology: &Mythology| {
        let deck = pantheon.deck(mythology);
        let all: EnumSet<Divinity> = deck.clone().map(|it| belief.candidates(it)).sum();
        let is_in_use = matches!(context.choice(), Some(Choice::Enthrone(it) | Choice::Top(it) | Choice::InvokeFromDeck(it)) if it == mythology);
        let is_unknown = |position| divinity_at(context, position).is_none();
        if is_in_use || deck.clone().all(is_unknown) {
            return None;
        }
        let name = t!(locale, "pantheon-deck", mythology = mythology.name(locale));
        if deck.len() == all.len() && deck.clone().all(|it| belief.known(it).is_none()) {
            return Some(t!(
                locale,
                "memory-deck-unordered",
                deck = name,
                divinities = locale.names(all)
            ));
        }
        let cards = deck.map(|it| one_of(belief.candidates(it), locale));
        Some(t!(
            locale,
            "memory-deck",
            deck = name,
            cards = locale.commas(cards)
        ))
    };
    Mythology::VARIANTS.iter().filter_map(line).collect()
}

/// The conspiracies that the viewer has put back, each with the places where it can be now.
pub(super) fn seen_conspiracies(context: &PanelContext, senate: &Senate) -> Vec<String> {
    let (Some(view), locale) = (context.view, context.locale) else {
        return Vec::new();
    };
    let belief = &view.memory().conspiracies;
    let places_of = |conspiracy| Vec::from_iter(belief.positions_of(conspiracy));
    let all = Conspiracy::VARIANTS.iter().map(|&it| (it, places_of(it)));
    // One that was never seen can be in the most places.
    let most = all
        .clone()
        .map(|(_, places)| places.len())
        .max()
        .unwrap_or(0);
    let mut seen = Vec::from_iter(all.filter(|(_, places)| places.len() < most.max(2)));
    seen.sort_by_key(|(_, places)| places.first().copied());

    let line = |(conspiracy, places): (Conspiracy, Vec<usize>)| {
        let places = places
            .into_iter()
            .map(|it| place(context, senate, view.seat(), it));
        let places = either(places.collect::<Option<Vec<_>>>()?, locale);
        Some(format!("{}: {places}", conspiracy.name(locale)))
    };
    seen.into_iter().filter_map(line).collect()
}

/// Where a face-down conspiracy lies. Nothing if it is the viewer's own, face up or being chosen.
fn place(context: &PanelContext, senate: &Senate, viewer: Seat, position: usize) -> Option<String> {
    let locale = context.locale;
    let Some(depth) = position.checked_sub(senate.deck_top()) else {
        let mut row = senate.conspiracies(viewer.other()).zip(1..);
        let ((_, status), n) = row.find(|&((it, _), _)| it == position)?;
        let is_secret = !matches!(status, ConspiracyStatus::Used(_));
        return is_secret.then(|| t!(locale, "memory-opponents-conspiracy", n = n));
    };
    let height = Conspiracy::VARIANTS.len() - position;
    Some(match (context.choice(), depth) {
        (Some(Choice::Keep), 0 | 1) => return None,
        (Some(Choice::Return), 0) => t!(locale, "memory-to-return"),
        (_, 0) => t!(locale, "memory-on-top"),
        _ if height == 1 => t!(locale, "memory-at-bottom"),
        _ if depth < height => t!(locale, "memory-from-top", n = depth + 1),
        _ => t!(locale, "memory-from-bottom", n = height),
    })
}

/// The cards that the viewer has seen to be left out of their ages.
pub(super) fn left_out(context: &PanelContext) -> Option<String> {
    let (locale, table) = (context.locale, context.table);
    let shown = context.view?.memory().left_out.iter();
    let cards = Vec::from_iter(shown.filter(|card| table.unseen(card.back()).contains(*card)));
    let is_choosing = matches!(context.choice(), Some(Choice::SeizeLeftOut | Choice::Share));
    (!cards.is_empty() && !is_choosing)
        .then(|| t!(locale, "memory-left-out", cards = locale.names(cards)))
}

fn locked_token(memory: &Memory, locale: Locale) -> Option<String> {
    let tokens = Some(memory.locked_token).filter(|it| !it.is_empty())?;
    Some(t!(locale, "memory-locked", token = one_of(tokens, locale)))
}

fn one_of(things: impl IntoIterator<Item = impl Named>, locale: Locale) -> String {
    either(
        things.into_iter().map(|it| it.name(locale)).collect(),
        locale,
    )
}

/// "a, b or c".
fn either(mut items: Vec<String>, locale: Locale) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    t!(
        locale,
        "warning-or",
        first = locale.commas(items),
        last = last
    )
}
