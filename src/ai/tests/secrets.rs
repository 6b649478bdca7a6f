//! The computer cannot tell apart games that differ only in what its seat has not seen.

use super::{deciding, rng};
use crate::ai::{Budget, Level, THINKING_TIME, advise, rank};
use crate::rules::tests::expansions::prelude::*;

/// The same game on a deal whose unseen cards and tokens lie otherwise.
fn with_other_secrets(game: &Game) -> Game {
    let mut deal = game.deal().clone();
    let structure = game.table().structure();
    let age = structure.age() as usize;
    let mut used = EnumSet::empty();
    for slot in Slots::ALL {
        let unseen = game.table().unseen(structure.back(slot));
        let card = &mut deal.ages[age][slot.index()];
        if unseen.contains(*card) {
            *card = (unseen - used).iter().next().unwrap();
            used.insert(*card);
        }
    }
    deal.ages[age + 1..]
        .iter_mut()
        .for_each(|cards| cards.reverse());
    if !game.table().built_wonders().contains(Wonder::GreatLibrary) {
        deal.boxed.reverse();
    }
    let mut other = Game::new(deal);
    for step in game.steps() {
        other.play(step.mv).unwrap();
    }
    other
}

#[test]
fn unseen_cards_change_no_move() {
    let mut game = Game::new(Deal::shuffled(3));
    for ply in 0..56 {
        if ply % 8 == 7 && ply > 8 {
            let other = with_other_secrets(&game);
            assert_ne!(other.deal(), game.deal());
            let [one, two] = [&game, &other].map(|g| advise(&deciding(g), Budget::nodes(40), ply));
            assert_eq!(one, two);
        }
        let mv = Level::Beginner
            .choose(&deciding(&game), THINKING_TIME, ply)
            .unwrap();
        game.act(mv).unwrap();
    }
}

#[test]
fn the_opponents_secrets_change_no_move_and_no_chance() {
    let mut with_other_secret_moves = 0;
    for (seed, rules) in (0..14).zip(every_rule_set().into_iter().cycle()) {
        let game = random_game(rules, seed);
        let game = game.after(game.steps().len() * 2 / 3);
        let other = twin(&game, Some(game.table().seat()), &mut rng(seed));
        assert_ne!(other.deal(), game.deal());
        with_other_secret_moves += usize::from(other.history() != game.history());

        let answers = |game: &Game| {
            let (view, budget) = (deciding(game), Budget::nodes(30));
            let casual = Level::Casual.choose(&view, THINKING_TIME, seed);
            (
                advise(&view, budget, seed),
                rank(&view, budget, seed),
                casual,
            )
        };
        assert!(answers(&game) == answers(&other), "seed {seed}");
    }
    assert!(with_other_secret_moves > 0);
}

#[test]
fn the_waiting_player_gets_no_answer() {
    let game = Game::new(Deal::shuffled(3));
    let view = game.view(Seat::Second);

    assert_eq!(advise(&view, Budget::nodes(5), 0), None);
    assert_eq!(Level::Casual.choose(&view, THINKING_TIME, 0), None);
    assert!(rank(&view, Budget::nodes(5), 0).is_empty());
}
