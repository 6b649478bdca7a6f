//! What holds in every game of every rule set, checked on seeded random ones.

use std::collections::HashSet;
use std::mem::discriminant;

use super::prelude::*;
use crate::rules::world::World;
use crate::rules::{RuleSet, View};

#[test]
fn random_games_keep_the_invariants() {
    let mut choices = HashSet::new();
    for (first_seed, rules) in (0..).step_by(100).zip(every_rule_set()) {
        for game in (first_seed..first_seed + 25).map(|seed| random_game(rules, seed)) {
            assert_eq!(game.deal().clone().checked().as_ref(), Ok(game.deal()));
            assert!(game.table().outcome().is_some(), "{rules} got stuck");
            for view in game.views_before() {
                assert_each_piece_is_in_one_place(view.table());
                assert_totals_follow_from_what_is_owned(view.table());
                assert_options_are_distinct_and_read_back(&view);
                if let Phase::Expansion(choice) = view.table().phase() {
                    choices.insert(discriminant(&choice));
                }
            }
            assert_events_account_for_every_coin(&game);
        }
    }
    assert_eq!(choices.len(), 33, "the games meet every kind of choice");
}

fn assert_each_piece_is_in_one_place(table: &Table) {
    let [mine, rivals] = Seat::BOTH.map(|seat| table.city(seat));
    let structure = table.structure();
    let face_up = structure.occupied().filter_map(|slot| structure.card(slot));
    let piles = [mine.cards(), rivals.cards(), table.discards()]
        .into_iter()
        .flatten();
    let mut cards = EnumSet::empty();
    for card in piles
        .chain(face_up)
        .chain(table.spent_cards.into_iter().flatten())
    {
        assert!(cards.insert(card), "{card} is in two places");
    }
    assert!(cards.is_subset(table.seen & table.rules().cards()));

    let tokens = [
        mine.tokens(),
        rivals.tokens(),
        table.tokens(),
        table.pantheon.enki_tokens,
        table.boxed_tokens(),
    ];
    let count = tokens.iter().map(EnumSet::len).sum::<usize>() + table.locked_token.iter().len();
    assert_eq!(count, table.rules().tokens().len());

    assert!(mine.wonders().is_disjoint(rivals.wonders()));
    assert!(table.built_wonders().len() <= Wonder::LIMIT);
    assert!(table.built_wonders().is_subset(table.drafted_wonders()));
    assert!(
        Seat::BOTH
            .iter()
            .all(|&seat| table.senate.cubes_placed(seat) <= 12)
    );
    assert_eq!(table.supremacy(), None);
    for slot in structure.occupied() {
        let is_free = (structure.layout().covered_by(slot) & structure.occupied()).is_empty();
        assert_eq!(structure.free().contains(slot), is_free);
    }
    assert!(table.phase() != Phase::Turn || structure.to_turn_up().is_empty());
}

fn assert_totals_follow_from_what_is_owned(table: &Table) {
    let mut recounted = *table;
    recounted.senate.update_holders();
    Seat::BOTH
        .into_iter()
        .for_each(|seat| recounted.recount(seat));
    assert_eq!(&recounted, table);
}

fn assert_options_are_distinct_and_read_back(view: &View) {
    let actions = view.legal_actions();
    assert_eq!(actions.iter().collect::<HashSet<_>>().len(), actions.len());
    assert_ne!(actions, [ExpansionMove::Skip.into()]);
    for &action in [actions.first(), actions.last()].into_iter().flatten() {
        assert_eq!(action.to_string().parse(), Ok(action));
    }
}

fn assert_events_account_for_every_coin(game: &Game) {
    let mut funds = [7, 7];
    for event in game.steps().iter().flat_map(|step| &step.events) {
        match *event {
            Event::Built { seat, paid, .. }
            | Event::WonderBuilt { seat, paid, .. }
            | Event::Expansion(ExpansionEvent::Activated { seat, paid, .. }) => funds[seat] -= paid,
            Event::Discarded { seat, coins, .. } | Event::CoinsGained { seat, coins, .. } => {
                funds[seat] += coins
            }
            Event::Expansion(ExpansionEvent::CoinsProtected { seat, coins }) => {
                funds[seat] += u16::from(coins)
            }
            Event::CoinsLost { seat, coins, .. } => funds[seat] -= coins,
            _ => {}
        }
    }
    assert_eq!(funds, Seat::BOTH.map(|seat| game.table().funds(seat)));
}

#[test]
fn the_full_resolution_plays_the_base_game_as_the_quick_one_does() {
    for game in (0..60).map(|seed| random_game(RuleSet::BASE, seed)) {
        let mut world = World::new(game.deal());
        for (step, state) in game.steps().iter().zip(game.states_before()) {
            let quick = Vec::from_iter(state.legal_moves().iter().map(|&mv| Action::from(mv)));
            assert_eq!(world.view(step.seat).legal_actions(), quick);

            let mut events = Vec::new();
            world
                .resolution(&mut |event| events.push(event))
                .act(step.mv.into());
            assert_eq!(events, step.events);
        }
        assert_eq!(world.table().cities, game.table().cities);
    }
}
