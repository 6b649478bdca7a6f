//! The lines that explain a rule to a newcomer.

use strum::VariantArray;

use super::*;
use crate::discord::table::panels::tips::Tip;
use crate::rules::tests::expansions::prelude::random_game;
use crate::rules::{Event, RuleSet};

fn tips(context: &PanelContext) -> Vec<Tip> {
    let cards = context.table.structure().free_cards();
    let on_cards = cards.filter_map(|(slot, card)| Tip::on_card(context, slot, card));
    Vec::from_iter(on_cards.chain(Tip::on_position(context)))
}

fn as_newcomer(seen: &Seen) -> PanelContext<'_> {
    PanelContext {
        is_newcomer: true,
        ..seen.context()
    }
}

fn positions() -> impl Iterator<Item = Game> {
    let rule_sets = [RuleSet::BASE, "pantheon".parse().unwrap()];
    let games = (0..20).flat_map(move |seed| rule_sets.map(|rules| random_game(rules, seed)));
    games.flat_map(|game| (0..game.steps().len()).map(move |ply| game.after(ply)))
}

#[test]
fn every_tip_comes_up_but_only_for_a_newcomer_on_turn() {
    let mut missing = Tip::VARIANTS.to_vec();
    for game in positions() {
        let (mover, waiter) = (
            Seen::by_mover(&game),
            Seen::by(Some(game.table().seat().other()), &game),
        );
        let given = tips(&as_newcomer(&mover));
        missing.retain(|tip| !given.contains(tip));
        assert_eq!(tips(&mover.context()), []);
        assert_eq!(tips(&as_newcomer(&waiter)), []);
    }
    assert_eq!(missing, []);
}

#[test]
fn chains_are_no_longer_explained_to_someone_who_has_used_one() {
    let has_chained = |game: &Game| {
        let mut events = game.steps().iter().flat_map(|step| &step.events);
        events.any(|event| matches!(event, Event::Built { seat, chain: Some(_), .. } if *seat == game.table().seat()))
    };
    let later = Vec::from_iter(positions().filter(has_chained));
    assert!(!later.is_empty());
    for game in later {
        assert!(!tips(&as_newcomer(&Seen::by_mover(&game))).contains(&Tip::Chain));
    }
}
