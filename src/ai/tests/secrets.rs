//! The computer cannot tell apart deals that differ only in unseen cards.

use enumset::EnumSet;

use crate::ai::{Budget, Level, THINKING_TIME, advise};
use crate::rules::{Deal, Game, Slots, Wonder};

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
            let [one, two] = [&game, &other].map(|g| advise(g.state(), Budget::nodes(40), ply));
            assert_eq!(one, two);
        }
        let mv = Level::Beginner
            .choose(game.state(), THINKING_TIME, ply)
            .unwrap();
        game.play(mv).unwrap();
    }
}
