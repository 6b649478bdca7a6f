//! Makes games that differ from another only in what one viewer cannot know.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::super::prelude::*;
use crate::record::Record;
use crate::rules::{Action, Conspiracy, Decree, Divinity, ExpansionEvent, Mythology, RuleSet};

/// The game with two unseen components of each kind exchanged. `viewer` is `None` for a spectator.
pub fn twin(game: &Game, viewer: Option<Seat>, rng: &mut impl Rng) -> Game {
    let shown = shown_to(viewer, game);
    let moves = Vec::from_iter(game.history().iter().map(Action::to_string)).join(" ");
    let pair = |mut group: Vec<String>| {
        group.retain(|id| !shown.contains(id));
        // A player's own secrets are the likeliest to leak, so one of them is preferred.
        let named = group
            .iter()
            .position(|id| moves.split(' ').any(|word| word == id));
        let first = group.remove(named.or(group.len().checked_sub(1))?);
        Some((first, group.choose(rng)?.clone()))
    };
    let groups = interchangeable(game.deal().rules).into_iter();
    exchanged(game, &Vec::from_iter(groups.filter_map(pair)))
}

/// The ids of the components that a viewer has been shown. It is worked out from the events, the
/// viewer's own options and its own conspiracies, and not from the rest of the memory under test.
fn shown_to(viewer: Option<Seat>, game: &Game) -> HashSet<String> {
    let deal = game.deal();
    let mut shown = HashSet::new();
    let mut add = |ids: &mut dyn Iterator<Item = String>| shown.extend(ids);
    add(&mut game.table().seen.iter().map(|it| it.to_string()));
    add(&mut deal.decrees.iter().step_by(2).map(Decree::to_string));

    let table = game.table();
    let tokens = deal.rules.tokens() - table.boxed_tokens();
    add(&mut tokens.iter().map(|it| it.to_string()));
    let wonders = table
        .drafted_wonders()
        .iter()
        .chain(deal.wonders[..4].iter().copied());
    add(&mut wonders.map(|it| it.to_string()));

    let views = game
        .views_before()
        .filter(|view| Some(view.seat()) == viewer);
    for view in views.chain(viewer.map(|seat| game.view(seat))) {
        for action in view.legal_actions() {
            add(&mut action.to_string().split(' ').map(str::to_owned));
        }
        // With Organized Crime both cards are drawn into the hand without a choice.
        let row = view.table().senate.conspiracies(view.seat());
        add(&mut row.map(|(at, _)| view.memory.conspiracies.known(at).unwrap().to_string()));
    }
    for event in game.steps().iter().flat_map(|step| &step.events) {
        if let Event::WondersShown(all) = event {
            add(&mut all.iter().map(Wonder::to_string));
        }
        let Event::Expansion(event) = *event else {
            continue;
        };
        match event {
            ExpansionEvent::EnkiTokensDrawn(all) => add(&mut all.iter().map(|it| it.to_string())),
            ExpansionEvent::PantheonRevealed(all) | ExpansionEvent::DivinitiesShown(all) => {
                add(&mut all.iter().map(|it| it.to_string()));
            }
            ExpansionEvent::LeftOutCardsShown(all) => {
                add(&mut all.iter().flatten().map(Card::to_string))
            }
            ExpansionEvent::DecreeRevealed { decree, .. } => {
                add(&mut [decree.to_string()].into_iter())
            }
            ExpansionEvent::Triggered { conspiracy, .. } => {
                add(&mut [conspiracy.to_string()].into_iter())
            }
            _ => {}
        }
    }
    shown
}

/// Groups of ids, any two of which can change places in a deal.
fn interchangeable(rules: RuleSet) -> Vec<Vec<String>> {
    fn ids<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
        items.into_iter().map(|it| it.to_string()).collect()
    }

    let backs = [Age::I, Age::II, Age::III]
        .map(Back::Age)
        .into_iter()
        .chain([Back::Guild, Back::Temple, Back::Senator]);
    let mut groups = Vec::from_iter(backs.map(|back| ids(back.cards() & rules.cards())));
    groups.extend(
        EnumSet::<Mythology>::all()
            .iter()
            .map(|it| ids(Divinity::of(it))),
    );
    groups.extend([
        ids(EnumSet::<Conspiracy>::all()),
        ids(EnumSet::<Decree>::all()),
        ids(rules.tokens()),
        ids(rules.wonders()),
    ]);
    groups
}

/// The same game with each pair of components exchanged, in its deal and in its moves.
fn exchanged(game: &Game, pairs: &[(String, String)]) -> Game {
    let record = Record::new(game.clone()).to_string();
    // The list of expansions is left alone, as a card is called `pantheon` too.
    let (header, record) = record.split_at(record.find("\"deal\"").unwrap());
    let partner = |word: &str| {
        let both_ways = pairs.iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        both_ways
            .into_iter()
            .find(|(from, _)| *from == word)
            .map(|(_, to)| to)
    };
    let pieces = record.split_inclusive(['"', ' ']).map(|piece| {
        let (word, end) = piece.split_at(piece.len() - 1);
        partner(word).map_or(piece.to_owned(), |other| format!("{other}{end}"))
    });
    let record = header.to_owned() + &pieces.collect::<String>();
    record.parse::<Record>().unwrap().game
}
