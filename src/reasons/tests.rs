//! Each reason in a position built for it, and what must hold in random games of every rule set.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::{Component, Forecast, Reason, reasons};
use crate::rules::tests::prelude::*;
use crate::rules::{Action, View};

/// Each line begins with the move that is judged.
fn compare(view: &View, worse: &[Action], better: &[Action]) -> Vec<Reason> {
    let [worse, better] = [worse, better].map(|line| Forecast::new(view, line[0], &line[1..]));
    reasons(view, &worse, &better)
}

#[track_caller]
fn assert_reasons(position: &Position, worse: &[Move], better: &[Move], expected: &[Reason]) {
    let actions = |line: &[Move]| Vec::from_iter(line.iter().copied().map(Action::from));
    let found = compare(&position.view(), &actions(worse), &actions(better));
    assert_eq!(found, expected);
}

#[test]
fn a_card_that_is_uncovered_counts_only_if_the_opponent_builds_it() {
    let position = Position::new()
        .free([LumberYard, ClayPool, Quarry, Tavern])
        .opened_at_the_left()
        .under_the_first(GuardTower);
    let (worse, better) = (Build(LumberYard), [Build(Tavern)]);
    let expected = [Reason::Uncovers(GuardTower), Reason::ConcedesShields(1)];
    assert_reasons(&position, &[worse, Build(GuardTower)], &better, &expected);
    assert_reasons(&position, &[worse, Build(Quarry)], &better, &[]);
}

#[test]
fn a_card_that_is_left_is_named_with_the_symbol_or_pair_that_it_gives() {
    let worse = [Build(Tavern), Build(Scriptorium)];
    let left = Reason::Leaves(Component::Card(Scriptorium));
    let position = Position::new().free([Tavern, Quarry, Scriptorium]);
    let check = |position: Position, expected: &[Reason]| {
        assert_reasons(&position, &worse, &[Discard(Scriptorium)], expected);
    };
    check(position.clone(), &[left]);
    let third = position.clone().cards(RIVAL, [Workshop, Pharmacist]);
    check(third, &[left, Reason::ConcedesSymbol(3)]);
    let pair = position.cards(RIVAL, [Library]);
    check(pair, &[left, Reason::ConcedesPair]);
}

#[test]
fn what_the_opponent_gets_either_way_is_no_reason() {
    let position = Position::new().free([Tavern, Quarry, GuardTower]);
    let worse = [Discard(Tavern), Build(GuardTower)];
    assert_reasons(&position, &worse, &[Build(Tavern), Build(GuardTower)], &[]);
    assert_reasons(&position, &worse, &[Build(Tavern)], &[]);
    let shields = [Reason::ConcedesShields(1)];
    assert_reasons(&position, &worse, &[Build(Tavern), Build(Quarry)], &shields);
}

#[test]
fn a_win_that_is_missed_or_allowed_is_the_only_reason_given() {
    let position = Position::new().free([Tavern, Quarry, GuardTower]);
    let (worse, better) = ([Build(Tavern), Build(GuardTower)], [Build(GuardTower)]);
    let missed = [Reason::MissesWin];
    assert_reasons(&position.clone().advanced(ME, 8), &worse, &better, &missed);
    let allowed = [Reason::AllowsWin(Victory::Military)];
    assert_reasons(&position.advanced(RIVAL, 8), &worse, &better, &allowed);
}

#[test]
fn coins_are_too_few_for_what_the_better_line_builds() {
    let position = Position::new()
        .free([Scriptorium, Quarry, Tavern, Baths, Garrison])
        .coins(ME, 2)
        .coins(RIVAL, 0);
    let expected = Reason::TooFewCoins {
        wanted: Component::Card(Baths),
        price: 2,
        coins: 0,
    };
    assert_reasons(
        &position,
        &[Build(Scriptorium), Discard(Garrison)],
        &[Discard(Scriptorium), Discard(Garrison), Build(Baths)],
        &[expected],
    );
}

#[test]
fn an_extra_turn_and_the_eighth_wonder_are_named() {
    let position = Position::new()
        .free([Tavern, Quarry, Baths])
        .unbuilt(ME, [Sphinx])
        .coins(ME, 30);
    let better = [Move::Wonder(Sphinx, Tavern)];
    let extra_turn = Reason::MissesExtraTurn;
    assert_reasons(&position, &[Build(Tavern)], &better, &[extra_turn]);

    let position = position
        .built(ME, [Pyramids, Colossus, GreatLighthouse])
        .built(RIVAL, [Piraeus, HangingGardens, TempleOfArtemis])
        .unbuilt(RIVAL, [AppianWay])
        .coins(RIVAL, 30);
    let worse = [Build(Tavern), Move::Wonder(AppianWay, Baths)];
    let expected = [Reason::LosesWonder(Sphinx), extra_turn];
    assert_reasons(&position, &worse, &better, &expected);
}

#[test]
fn a_wonder_of_the_draft_can_be_left_too() {
    let game = Game::new(Deal::shuffled(1));
    let [first, second, ..] = game.deal().wonders;
    let worse = [Pick(first), Pick(second)].map(Action::from);
    assert_eq!(
        compare(&game.view(ME), &worse, &worse[1..]),
        [Reason::Leaves(Component::Wonder(second))]
    );
}

#[test]
fn a_face_down_card_is_counted_and_never_named() {
    let position = Position::new()
        .free([LumberYard, ClayPool, Quarry, Tavern])
        .opened_at_the_left();
    for guess in position.unseen(Back::Age(Age::I)) - LumberYard - Quarry - Tavern - Altar - Theater
    {
        let worse = [Build(LumberYard), Discard(guess)];
        assert_reasons(&position, &worse, &[Build(Tavern)], &[Reason::TurnsUp(1)]);
    }
}

/// Random actions from that position on, as the real deal has them.
fn random_line(game: &Game, moves: usize, dice: &mut ChaCha8Rng) -> Vec<Action> {
    let (mut game, mut line) = (game.clone(), Vec::new());
    while line.len() < moves {
        let actions = game.view(game.table().seat()).legal_actions();
        let Some(&action) = actions.choose(dice) else {
            break;
        };
        game.act(action).unwrap();
        line.push(action);
    }
    line
}

/// Calls `check` at each decision of some random games, with two random lines from there.
fn in_random_games(mut check: impl FnMut(&Game, &View, [&[Action]; 2])) {
    let rule_sets = ["base", "pantheon", "agora", "pantheon+agora+promos"];
    for (seed, rules) in (0..24).zip(rule_sets.iter().cycle()) {
        let mut game = Game::new(Deal::shuffled_for(rules.parse().unwrap(), seed));
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        while game.table().outcome().is_none() {
            let [one, other] = [(); 2].map(|()| random_line(&game, 7, dice));
            check(&game, &game.view(game.table().seat()), [&one, &other]);
            game.act(one[0]).unwrap();
        }
    }
}

#[test]
fn a_forecast_names_no_card_that_is_still_face_down_and_no_secret() {
    let mut foreseen = 0;
    in_random_games(|game, view, [line, _]| {
        let hidden = Vec::from_iter(game.hidden().cards.iter().map(|&(_, card)| card));
        for (action, _) in Forecast::new(view, line[0], &line[1..]).sequel() {
            assert!(matches!(action, Action::Public(_)));
            if let Some(Component::Card(card)) = Component::taken_by(action) {
                assert!(!hidden.contains(&card), "{action}");
            }
            foreseen += 1;
        }
    });
    assert!(foreseen > 1000, "{foreseen}");
}

#[test]
fn a_line_has_no_reason_against_itself() {
    in_random_games(|_, view, [line, _]| assert_eq!(compare(view, line, line), []));
}

#[test]
fn the_last_card_goes_as_the_reason_says_in_the_real_game() {
    let mut cases = 0;
    in_random_games(|game, view, [worse, better]| {
        if !compare(view, worse, better).contains(&Reason::ConcedesLastCard) {
            return;
        }
        let taker = |line: &[Action]| {
            let (mut game, age) = (game.clone(), game.table().structure().age());
            for &action in line {
                let seat = game.table().seat();
                game.act(action).unwrap();
                let structure = game.table().structure();
                if structure.age() != age || structure.occupied().is_empty() {
                    return Some(seat);
                }
            }
            None
        };
        assert_eq!(taker(worse), Some(view.seat().other()));
        assert_eq!(taker(better), Some(view.seat()));
        cases += 1;
    });
    assert!(cases > 0);
}
