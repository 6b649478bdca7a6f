//! No panel tells what its viewer may not know.

use super::*;
use crate::i18n::Named;
use crate::rules::{Age, Back, Phase, Place, Slots};

fn texts(game: &Game, viewer: Option<Seat>) -> Vec<Value> {
    let context = PanelContext {
        viewer,
        ..deciding(game.state(), game.steps())
    };
    every_panel(&context).iter().map(Message::body).collect()
}

/// The same game with other cards in the face-down slots, and another order in the box.
fn redealt(game: &Game) -> Game {
    let (mut deal, table) = (game.deal().clone(), game.table());
    let age = table.structure().age();
    for back in [Back::Age(age), Back::Guild] {
        let hidden =
            Slots::ALL.filter(|&slot| table.structure().place(slot) == Place::FaceDown(back));
        for (slot, card) in hidden.zip(table.unseen(back)) {
            deal.ages[age as usize][slot.index()] = card;
        }
    }
    if age != Age::III {
        deal.ages[Age::III as usize].reverse();
    }
    if !table.built_wonders().contains(Wonder::GreatLibrary) {
        deal.boxed.reverse();
    }
    let mut twin = Game::new(deal);
    game.steps()
        .iter()
        .for_each(|step| twin.play(step.mv).unwrap());
    twin
}

#[test]
fn two_deals_that_differ_only_in_unseen_cards_read_the_same() {
    for (seed, ply) in [(1, 5), (2, 12), (3, 33), (4, 53)] {
        let game = Style::Builder.positions(seed).nth(ply).unwrap();
        let twin = redealt(&game);
        assert_ne!(game.deal().ages, twin.deal().ages);
        for viewer in viewers() {
            assert_eq!(texts(&game, viewer), texts(&twin, viewer));
        }
    }
}

/// Even if a caller hands over the builder's state by mistake.
#[test]
fn only_the_great_librarys_builder_sees_its_tokens() {
    let mut positions = (0..50).flat_map(|seed| Style::Random.positions(seed));
    let game = positions
        .find(|game| game.table().phase() == Phase::Library)
        .unwrap();
    for viewer in viewers() {
        let text = Value::from(texts(&game, viewer)).to_string();
        for token in &game.deal().boxed[..3] {
            let shown = text.contains(&token.name(Locale::default()))
                || text.contains(&format!("token {token}"));
            assert_eq!(
                shown,
                viewer == Some(game.table().seat()),
                "{token} and {viewer:?}"
            );
        }
    }
}
