//! Every legal move can be made in a few taps, by the deciding player alone, and never by accident.

use super::*;
use crate::discord::table::panels::{hand, parts};
use crate::discord::text::tests::transcript;
use crate::i18n::Named;
use crate::rules::tests::expansions::prelude::*;
use crate::rules::{Offering, RuleSet};

fn positions() -> impl Iterator<Item = Game> {
    WITH_EXPANSIONS.iter().cloned().chain(base_games(6, 9))
}

/// The panels behind the controls whose id says that they lead to a move.
fn move_panels(context: &PanelContext) -> Vec<(usize, Message)> {
    reachable(context, |tap| tap.to_string().starts_with("hand:"))
}

/// Whether making the `offered` move is as good as making the `wanted` one.
fn stands_for(offered: Action, wanted: Action, table: &Table) -> bool {
    use ExpansionMove::Activate;

    let name = |card: Card| card.name(Locale::default());
    let (Action::Public(offered_move), Action::Public(wanted_move)) = (offered, wanted) else {
        return offered == wanted;
    };
    match (offered_move, wanted_move) {
        (Revive(a), Revive(b)) => name(a) == name(b),
        (Move::Wonder(one, a), Move::Wonder(other, b)) if table.phase() != Phase::Turn => {
            one == other && name(a) == name(b)
        }
        (Move::Expansion(Activate(one, a)), Move::Expansion(Activate(other, b))) => {
            let space = table.pantheon().unwrap().space_of(one).unwrap();
            let price = |offerings| table.activation_price(table.seat(), space, offerings);
            one == other && price(a) == price(b) && Offering::total(a) <= Offering::total(b)
        }
        _ => offered == wanted,
    }
}

#[test]
fn every_legal_move_takes_two_taps_and_one_more_for_a_second_part_or_a_warning() {
    let mut merged = 0;
    for game in positions() {
        let seen = Seen::by_mover(&game);
        let (context, table) = (seen.context(), game.table());
        let (panels, legal) = (move_panels(&context), context.actions());
        let offers = panels.iter().flat_map(|(taps, panel)| {
            playable(panel)
                .into_iter()
                .map(move |it| (taps + 1, it, panel))
        });
        let offers = Vec::from_iter(offers);
        assert!(offers.iter().all(|(_, action, _)| legal.contains(action)));
        for &wanted in &legal {
            let found = offers
                .iter()
                .find(|(_, it, _)| stands_for(*it, wanted, table));
            let &(taps, offered, panel) = found.unwrap_or_else(|| panic!("{wanted} in {table:?}"));
            let has_two_parts = context.is_choosing() && parts::first_part(wanted).is_some();
            let is_warned = transcript(panel).contains("[Yes, make the move]");
            assert!(
                taps <= 2 + usize::from(has_two_parts) + usize::from(is_warned),
                "{wanted}"
            );
            merged += usize::from(offered != wanted);
        }
    }
    assert!(merged > 0);
}

#[test]
fn nobody_else_is_offered_a_move_and_whoever_confirms_is_asked_first() {
    for game in positions().step_by(3) {
        let mover = game.table().seat();
        let [own, opponents, spectators] =
            [Some(mover), Some(mover.other()), None].map(|it| Seen::by(it, &game));
        let idle = [
            opponents.context(),
            spectators.context(),
            PanelContext {
                open: false,
                ..own.context()
            },
            PanelContext {
                confirm: true,
                ..own.context()
            },
        ];
        for context in idle {
            for (_, panel) in move_panels(&context) {
                assert_eq!(playable(&panel), []);
            }
        }
    }
}

#[test]
fn while_a_choice_is_pending_the_board_has_one_way_to_it() {
    for game in positions().filter(|it| Seen::by_mover(it).context().is_choosing()) {
        let seen = Seen::by(None, &game);
        let mut taps = taps_on(&board(&seen.context()));
        taps.retain(|tap| tap.to_string().starts_with("hand:"));
        assert_eq!(
            taps,
            [TableButton::Hand(seen.context().id.parse().unwrap())]
        );
    }
}

/// The rows, counted from the top and from the bottom, with a button that commits such a move.
fn committing_rows(panel: &Message, is_wanted: impl Fn(Action) -> bool) -> Vec<(usize, usize)> {
    let body = panel.body();
    let rows = Vec::from_iter(items(&body["components"]));
    let commits = |control: &Value| {
        control.get("options").is_none()
            && control["disabled"] != true
            && matches!(taps_of(control)[..], [TableButton::Play(_, _, action)] if is_wanted(action))
    };
    let found = (0..rows.len()).filter(|&row| items(&rows[row]["components"]).any(commits));
    found.map(|row| (row, rows.len() - 1 - row)).collect()
}

#[test]
fn no_button_makes_a_move_where_the_last_one_stood() {
    let rules: RuleSet = "pantheon+agora+promos".parse().unwrap();
    let whole_games = (0..2).map(|seed| random_game(rules, seed));
    let whole_games =
        whole_games.flat_map(|game| (1..game.steps().len()).map(move |ply| game.after(ply)));
    let mut compared = 0;
    for game in whole_games.chain(positions()) {
        let after = Seen::by_mover(&game);
        let Some(last) = game
            .steps()
            .last()
            .filter(|it| it.seat == game.table().seat())
        else {
            continue;
        };
        let next_rows = committing_rows(&hand(&after.context()), |_| true);
        if next_rows.is_empty() || last.is_forced_pick {
            continue;
        }
        let before = Seen::by_mover(&game.after(game.steps().len() - 1));
        let panels = move_panels(&before.context());
        let unasked = panels
            .iter()
            .filter(|(_, it)| !transcript(it).contains("[Yes, make the move]"));
        for (_, panel) in unasked {
            for (top, bottom) in committing_rows(panel, |it| Some(&it) == game.history().last()) {
                let is_apart =
                    |&(next_top, next_bottom): &_| next_top != top && next_bottom != bottom;
                assert!(next_rows.iter().all(is_apart), "{}", transcript(panel));
                compared += 1;
            }
        }
    }
    assert!(compared > 40, "only {compared}");
}
