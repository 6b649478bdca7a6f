//! What a player foresees includes what really happens, and holds nothing that they cannot know.

use std::collections::HashSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::prelude::*;
use crate::rules::{Draws, Outlook};

/// Moves with more outcomes, such as those that lay out an age, take too long to list.
const MOST_LISTED: u32 = 250;

/// Every outcome of an action, unless there are too many.
fn outcomes(outlook: &Outlook, action: Action) -> Option<Vec<Outlook>> {
    let (mut found, mut count) = (Vec::new(), 1);
    while found.len() < count as usize {
        let mut next = outlook.clone();
        count = count.max(next.play(action, Draws::new(5, found.len() as u32)));
        (count <= MOST_LISTED).then_some(())?;
        found.push(next);
    }
    Some(found)
}

fn listed(outlook: &Outlook) -> Vec<Action> {
    let mut actions = Vec::new();
    outlook.list_actions(|action| actions.push(action));
    actions
}

fn outlook_of(seat: Seat, game: &Game) -> Outlook {
    match game.table().seat() {
        deciding if deciding == seat => game.view(seat).outlook(),
        deciding => game.view(seat).outlook_on(&game.view(deciding)),
    }
}

/// The actions that everyone would see, among which are all that could win the game.
fn public(outlook: &Outlook) -> Vec<Action> {
    let mut actions = listed(outlook);
    actions.retain(|action| matches!(action, Action::Public(_)));
    actions
}

#[test]
fn what_really_follows_a_move_is_among_its_outcomes_for_both_players() {
    let mut checked = HashSet::new();
    for seed in 0..24 {
        let played = random_game("pantheon+agora+promos".parse().unwrap(), seed);
        let mut game = Game::new(played.deal().clone());
        for &action in played.history() {
            let before = Seat::BOTH.map(|seat| outlook_of(seat, &game));
            game.act(action).unwrap();
            for seat in Seat::BOTH {
                let (before, truth) = (&before[seat], outlook_of(seat, &game));
                let is_own = before.table().seat() == seat;
                if !is_own && matches!(action, Action::Secret(_)) {
                    continue;
                }
                assert!(listed(before).contains(&action), "seed {seed}: {action}");
                let Some(outcomes) = outcomes(before, action) else {
                    continue;
                };
                let is_the_truth = |it: &Outlook| {
                    (it.table(), it.memory()) == (truth.table(), truth.memory())
                        && public(it) == public(&truth)
                };
                assert!(outcomes.iter().any(is_the_truth), "seed {seed}: {action}");
                checked.extend(action.to_string().split(' ').next().map(str::to_owned));
            }
        }
    }
    assert!(checked.len() >= 20, "{checked:?}");
}

#[test]
fn any_line_of_play_can_be_imagined_to_its_end() {
    for (seed, rules) in (0..28).zip(every_rule_set().into_iter().cycle()) {
        let game = random_game(rules, seed);
        let view = game.views_before().nth(2 * seed as usize).unwrap();
        let mut outlook = view.outlook();
        assert!(
            outlook
                .random_playout(&mut ChaCha8Rng::seed_from_u64(seed))
                .is_some()
        );

        for step in 0..400 {
            let actions = listed(&outlook);
            let Some(&action) = actions.iter().cycle().nth(step * step % 37) else {
                break;
            };
            outlook.play(action, Draws::new(1_000 * seed + step as u64, 0));
        }
        assert!(outlook.table().outcome().is_some(), "seed {seed}");
    }
}

fn triggers(outlook: &Outlook) -> Vec<String> {
    let actions = listed(outlook).into_iter().map(|it| it.to_string());
    actions.filter(|it| it.starts_with("trigger")).collect()
}

/// The outcomes of a turn of `ME` that turns up no card.
fn after_a_quiet_turn(scenario: Scenario) -> Vec<Outlook> {
    let outlook = scenario.with_card(18, Baths).view(ME).outlook();
    outcomes(&outlook, Discard(Baths).into()).unwrap()
}

#[test]
fn the_opponents_prepared_conspiracy_may_be_any_that_was_not_seen() {
    let scenario = Scenario::new("agora", Age::I)
        .unprepared(ME, Conspiracy::Treason)
        .prepared(RIVAL, Conspiracy::Coup);

    let outcomes = after_a_quiet_turn(scenario);
    let guesses: HashSet<String> = outcomes.iter().flat_map(triggers).collect();
    assert_eq!((outcomes.len(), guesses.len()), (15, 15));
    assert!(!guesses.contains("trigger treason"));
}

#[test]
fn a_guess_that_the_opponent_did_not_use_is_forgotten() {
    let scenario = Scenario::new("agora", Age::I).prepared(RIVAL, Conspiracy::Coup);

    let mut outcomes = after_a_quiet_turn(scenario.with_card(24, Altar));
    for outlook in &mut outcomes {
        outlook.play(Discard(Altar).into(), Draws::new(0, 0));
    }
    assert_eq!(outcomes.len(), 16);
    assert!(outcomes.iter().all(|outlook| *outlook == outcomes[0]));
}

#[test]
fn a_conspiracy_that_was_put_back_on_top_is_the_likeliest_for_the_opponent_to_have_kept() {
    let scenario = Scenario::new("agora", Age::I)
        .play("build conspirator-1, conspire, keep extortion, return top")
        .play("build conspirator-2, conspire, keep expropriation, return bottom")
        .play("discard altar")
        .play("prepare expropriation stone-pit");
    let quiet = scenario.without_slots([11]);

    let outcomes = after_a_quiet_turn(quiet);
    let guesses = outcomes.iter().flat_map(triggers);
    let put_back = guesses.filter(|it| it == "trigger blackmail");
    assert_eq!(2 * put_back.count(), outcomes.len());
}
