//! In random games of every rule set, warnings are true, and the estimate hides none.

use super::*;
use crate::rules::RuleSet;
use crate::rules::tests::expansions::prelude::*;

/// Random games that end in a supremacy, and so have threats before their end.
fn supremacies() -> impl Iterator<Item = Game> {
    let rule_sets = [RuleSet::BASE].into_iter().chain(every_rule_set());
    rule_sets.flat_map(|rules| {
        let games = (0..).map(move |seed| random_game(rules, seed));
        let is_supremacy = |game: &Game| {
            let Outcome { winner, by } = game.table().outcome().unwrap();
            winner.is_some() && !matches!(by, Victory::Points | Victory::Tiebreak)
        };
        games.filter(is_supremacy).take(GAMES_EACH)
    })
}

const GAMES_EACH: usize = 4;

/// The decisions of a game, each with the action that was taken, the last first.
fn decisions(game: &Game) -> Vec<(View, Action)> {
    let mut decisions = Vec::from_iter(game.views_before().zip(game.history().iter().copied()));
    decisions.reverse();
    decisions
}

/// Compares the search with one that has no estimate, where that is quick, and counts the threats.
fn threats_found_alike(decisions: impl Iterator<Item = (View, Action)>) -> usize {
    let mut threats = 0;
    for (view, action) in decisions {
        let mut exhaustive = Lookout::new(&view).exhaustive(2_000);
        let threat = exhaustive.threat(action);
        if !exhaustive.has_given_up() {
            let found = Lookout::new(&view).threat(action);
            assert_eq!(found, threat, "{action} in {view:?}");
            threats += usize::from(threat.is_some());
        }
    }
    threats
}

#[test]
fn the_estimate_hides_no_threat_at_the_end_of_a_game() {
    let endings = supremacies().flat_map(|game| decisions(&game).into_iter().take(8));
    let threats = threats_found_alike(endings);
    assert!(threats > 30, "only {threats}");
}

#[test]
fn the_estimate_hides_no_threat_of_an_opponent_who_has_everything() {
    let discards = (0..1_000).map(|seed| {
        let scenario = near_supremacy(seed);
        let (_, card) = scenario.structure().free_cards().next().unwrap();
        (scenario.view(ME), Discard(card).into())
    });
    let threats = threats_found_alike(discards);
    assert!(threats > 150, "only {threats}");
}

/// Whether the mover's opponent can force a supremacy before the mover's next turn, in the real game.
fn is_lost(game: &Game, mover: Seat) -> bool {
    let table = game.table();
    let actions = game.view(table.seat()).legal_actions();
    let loses = |&action: &Action| {
        let mut next = game.clone();
        next.act(action).unwrap();
        is_lost(&next, mover)
    };
    match table.phase() {
        Phase::Over(outcome) => outcome.winner == Some(mover.other()),
        Phase::Turn if table.seat() == mover => false,
        _ if table.seat() == mover => actions.iter().all(loses),
        _ => actions.iter().any(loses),
    }
}

#[test]
fn a_sure_threat_is_a_win_in_the_real_game() {
    let mut checked = 0;
    for game in supremacies() {
        let mut last = decisions(&game).into_iter().enumerate().take(6);
        let threatened = last.find(|(_, (view, action))| {
            Lookout::new(view)
                .threat(*action)
                .is_some_and(Threat::is_sure)
        });
        if let Some((age, (view, action))) = threatened {
            let after = game.after(game.steps().len() - age);
            assert!(is_lost(&after, view.seat()), "{action} in {view:?}");
            checked += 1;
        }
    }
    assert!(checked > 15, "only {checked}");
}

#[test]
#[ignore = "a measurement, which prints how many moves the search plays"]
fn moves_played_for_a_whole_decision() {
    for rules in [RuleSet::BASE].into_iter().chain(every_rule_set()) {
        let games = (0..300).map(|seed| random_game(rules, seed));
        let views = games.flat_map(|game| Vec::from_iter(game.views_before()));
        let mut counts = Vec::from_iter(views.map(|view| moves_played(&view)));
        counts.sort_unstable();
        let at = |per_mille: usize| counts[(counts.len() - 1) * per_mille / 1000];
        println!(
            "{rules}: {:?} at 50%, 90%, 99%, 99.9% and 100%",
            [500, 900, 990, 999, 1000].map(at)
        );
    }
}
