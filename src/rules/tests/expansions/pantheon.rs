//! Pantheon's tokens on cards, its decks and its draws from the box.

use super::prelude::*;
use crate::rules::position::SpaceContent;

/// Age I, in which taking the card in slot 14 uncovers a Roman token.
fn before_a_roman_token() -> Scenario {
    let roman = |deal: &mut Deal| deal.mythology[2] = Mythology::Roman;
    let scenario = Scenario::dealt("pantheon", Age::I, roman);
    scenario.without_slots([15]).with_card(14, Baths)
}

fn with_roman_cards_left(scenario: Scenario, left: usize) -> Scenario {
    scenario.edited(|table| (left..3).for_each(|_| _ = table.pantheon.take_top(Mythology::Roman)))
}

#[test]
fn a_deck_of_one_card_offers_only_that_card() {
    let drawn = with_roman_cards_left(before_a_roman_token(), 1).play("discard baths");

    assert_eq!(drawn.options().len(), 6);
    assert!(
        drawn
            .options()
            .iter()
            .all(|it| it.starts_with("enthrone neptune"))
    );
    assert_eq!(drawn.play("enthrone neptune 2").due(), (RIVAL, Phase::Turn));
}

#[test]
fn with_an_empty_deck_the_token_is_kept_and_nothing_is_placed() {
    let after = with_roman_cards_left(before_a_roman_token(), 0).play("discard baths");

    assert_eq!(after.due(), (RIVAL, Phase::Turn));
    assert_eq!(
        after.pantheon.holdings[ME].mythology_tokens,
        [0, 0, 0, 0, 1]
    );
    assert_eq!(after.pantheon.empty_spaces().count(), 6);
    assert!(after.structure().to_turn_up().is_empty());
}

#[test]
fn the_gate_takes_the_lowest_of_several_empty_spaces() {
    let last_card = before_a_roman_token()
        .play("discard baths, enthrone mars 1")
        .with_cards_left(1);
    let spaces = last_card.play("discard altar").pantheon.spaces;

    let expected = [Divinity::Mars, Divinity::Gate].map(SpaceContent::FaceUp);
    assert_eq!(spaces[..2], expected);
    assert_eq!(spaces[2..], [SpaceContent::Empty; 4]);
}

#[test]
fn each_of_four_draws_from_the_box_has_its_own_order() {
    let reshuffled = |deal: &mut Deal| {
        for (turns, order) in (2..).step_by(2).zip(&mut deal.reshuffles) {
            order.rotate_left(turns);
        }
    };
    let scenario = Scenario::dealt("pantheon", Age::II, reshuffled);
    let scenario = scenario
        .in_pantheon(Divinity::Gate)
        .in_pantheon(Divinity::Anubis);

    let first = scenario.play("wonder great-library altar");
    assert_eq!(
        first.options(),
        ["token architecture", "token economy", "token masonry"]
    );
    let second = first.play("token masonry, activate gate");
    assert_eq!(second.pantheon.enki_tokens, Strategy | Theology);
    let third = second.play("invoke mars, wonder divine-theater baths, deck mesopotamian");
    assert_eq!(third.pantheon.enki_tokens, Theology | Mysticism);
    let fourth = third
        .play("invoke ishtar, top enki, activate anubis, unbuild great-library")
        .play("wonder great-library tavern");
    assert_eq!(
        fourth.options(),
        [
            "token architecture",
            "token poliorcetics",
            "token engineering"
        ]
    );
}

#[test]
fn minerva_on_a_capital_prevents_that_win_once() {
    let scenario = Scenario::new("pantheon", Age::II).in_pantheon(Divinity::Minerva);
    let blocked = scenario
        .advanced(RIVAL, 7)
        .play("activate minerva, minerva -9, build walls");
    assert_eq!(
        (blocked.track().pawn(), blocked.track().minerva()),
        (-8, None)
    );

    let lost = blocked.play("discard altar, build guard-tower");
    assert_eq!(lost.outcome().map(|it| it.winner), Some(Some(RIVAL)));
}

#[test]
fn the_eighth_wonder_stays_lost_after_anubis() {
    let scenario = Scenario::new("pantheon", Age::II)
        .in_pantheon(Divinity::Anubis)
        .edited(|table| {
            let built = [
                AppianWay | Colossus | Mausoleum,
                Piraeus | Sphinx | GreatLighthouse,
            ];
            for seat in Seat::BOTH {
                (table.cities[seat].wonders, table.cities[seat].built_wonders) =
                    (built[seat], built[seat]);
            }
        });
    let after = scenario
        .unbuilt(RIVAL, Sanctuary)
        .play("wonder pyramids altar, activate anubis, unbuild pyramids");

    assert_eq!(after.lost_wonder(), Some(Sanctuary));
    assert_eq!(
        Seat::BOTH.map(|it| after.unbuilt_wonders(it)),
        [Pyramids.into(), EnumSet::empty()]
    );
    assert_eq!(after.discards(), Altar);
}

#[test]
fn a_token_is_dealt_with_before_its_card_is_turned_up_and_before_an_extra_turn() {
    let drawn = before_a_roman_token().play("wonder sphinx baths");
    assert_eq!(drawn.choice(), Choice::Enthrone(Mythology::Roman));
    assert_eq!(drawn.structure().to_turn_up().len(), 1);

    let placed = drawn.play("enthrone mars 1");
    assert_eq!(placed.due(), (ME, Phase::Turn));
    assert!(placed.structure().to_turn_up().is_empty());
}

/// Zeus is about to choose, in age I. The Theater's card has uncovered the Roman token of slot 9,
/// only slot 17 covers the Egyptian one of slot 11, and slot 2 has a Phoenician one.
fn zeus_among_tokens() -> Scenario {
    use Mythology::*;

    let stacked =
        |deal: &mut Deal| deal.mythology = vec![Phoenician, Greek, Roman, Egyptian, Greek];
    Scenario::dealt("pantheon", Age::I, stacked)
        .without_slots([15, 16])
        .with_card(14, Palace)
        .play("wonder divine-theater palace, deck greek, invoke zeus, top hades")
}

#[test]
fn of_two_tokens_the_higher_slots_comes_first_and_no_card_is_turned_up_between_them() {
    let first = zeus_among_tokens().play("smite 17");
    assert_eq!(first.choice(), Choice::Enthrone(Mythology::Egyptian));

    let second = first.clone().play("enthrone anubis 1");
    assert_eq!(second.choice(), Choice::Enthrone(Mythology::Roman));
    assert_eq!(second.structure(), first.structure());
}

#[test]
fn the_token_on_a_card_that_zeus_discards_is_resolved_at_once() {
    let smitten = zeus_among_tokens().play("smite 2");

    assert_eq!(smitten.choice(), Choice::Enthrone(Mythology::Phoenician));
}
