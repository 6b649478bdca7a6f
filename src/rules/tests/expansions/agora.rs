//! Agora's rare cases.

use super::prelude::*;
use crate::rules::Section;

const FIVE_SYMBOLS: [Card; 5] = [Workshop, Apothecary, Scriptorium, Pharmacist, Academy];

fn with_shield_in_chamber_one() -> Scenario {
    Scenario::dealt("agora", Age::II, |deal| deal.decrees[0] = Decree::Shield)
}

#[test]
fn curia_julia_offers_a_conspiracy_that_would_do_nothing() {
    let scenario = Scenario::new("agora", Age::I).unprepared(ME, Conspiracy::Sabotage);
    let built = scenario.play("wonder curia-julia altar");

    assert_eq!(built.options(), ["trigger sabotage", "skip"]);
    assert_eq!(built.play("trigger sabotage").due(), (ME, Phase::Turn));
}

#[test]
fn curia_julia_built_again_skips_its_choice_if_the_conspiracy_is_used() {
    let scenario = Scenario::new("pantheon+agora", Age::II).in_pantheon(Divinity::Anubis);
    let used = scenario
        .unprepared(ME, Conspiracy::Sabotage)
        .play("wonder curia-julia altar, trigger sabotage");
    let again =
        used.play("activate anubis, unbuild curia-julia, discard baths, wonder curia-julia tavern");

    assert_eq!(again.due(), (ME, Phase::Turn));
    assert_eq!(again.senate.deck_top(), 1, "only picking it conspires");
}

#[test]
fn cards_under_a_token_that_the_second_scrap_uncovers_can_be_taken_in_that_turn() {
    let stacked =
        |deal: &mut Deal| (deal.mythology[2], deal.ages[0][12]) = (Mythology::Roman, Palace);
    let scenario = Scenario::dealt("pantheon+agora", Age::I, stacked)
        .with_card(18, Temple)
        .with_card(19, Statue);
    let scrapped = scenario
        .prepared(ME, Conspiracy::TurnOfEvents)
        .play("trigger turn-of-events, scrap temple, scrap statue");
    assert_eq!(
        scrapped.phase(),
        Phase::Expansion(Choice::Enthrone(Mythology::Roman))
    );

    let resumed = scrapped.play("enthrone mars 1");
    assert_eq!(resumed.due(), (ME, Phase::Turn));
    assert!(resumed.options().contains(&"discard palace".to_owned()));
}

#[test]
fn skipping_a_military_tokens_move_leaves_the_politician_all_other_actions() {
    let scenario = with_shield_in_chamber_one()
        .advanced(ME, 5)
        .cards(ME, [Altar, Baths, Theater, Statue]);
    let reached = scenario.play("build politician-left-1, place 1");
    assert_eq!(reached.phase(), Phase::Expansion(Choice::MoveCube));

    let (section, left) = (Section::Left, 2);
    assert_eq!(
        reached.play("skip").phase(),
        Phase::Expansion(Choice::SenateAction { section, left })
    );
}

#[test]
fn the_player_not_on_turn_removes_a_cube_of_the_player_on_turn() {
    let scenario = with_shield_in_chamber_one()
        .advanced(RIVAL, 5)
        .cubes(ME, [1, 0, 0, 0, 0, 0]);
    let handed_over = scenario.play("build politician-left-1, move 1 2");

    assert_eq!(
        (handed_over.seat(), handed_over.track().pawn()),
        (RIVAL, -6)
    );
    assert_eq!(handed_over.options(), ["remove 2"]);
    assert_eq!(handed_over.play("remove 2").due(), (RIVAL, Phase::Turn));
}

#[test]
fn when_coercion_makes_two_pairs_the_last_token_goes_to_the_triggering_player() {
    let scenario = Scenario::new("agora", Age::II)
        .board([Philosophy])
        .prepared(ME, Conspiracy::Coercion);
    let scenario = scenario
        .cards(ME, [Scriptorium, Pharmacist])
        .cards(RIVAL, [Library, Dispensary]);
    let after = scenario.play("trigger coercion, swap library pharmacist, token philosophy");

    assert_eq!(after.due(), (ME, Phase::Turn));
    assert_eq!(Seat::BOTH.map(|it| after.city(it).pairs().len()), [1, 1]);
    assert_eq!(after.city(ME).tokens(), Philosophy);
}

#[test]
fn coercion_can_hand_the_opponent_a_sixth_symbol() {
    let scenario = Scenario::new("agora", Age::III).prepared(ME, Conspiracy::Coercion);
    let scenario = scenario
        .cards(ME, [University])
        .cards(RIVAL, FIVE_SYMBOLS)
        .cards(RIVAL, [Study]);
    let outcome = scenario
        .play("trigger coercion, swap study university")
        .outcome();

    assert_eq!(
        outcome.map(|it| (it.winner, it.by)),
        Some((Some(RIVAL), Victory::Science))
    );
}

#[test]
fn with_an_empty_supply_a_conspirator_must_conspire_and_a_politician_can_only_move() {
    let scenario = Scenario::new("agora", Age::I).cubes(ME, [12, 0, 0, 0, 0, 0]);

    assert_eq!(
        scenario.clone().play("build conspirator-1").options(),
        ["conspire"]
    );
    assert_eq!(
        scenario.play("build politician-left-1").options(),
        ["move 1 2", "skip"]
    );
}

#[test]
fn a_move_that_leaves_the_opponent_the_sixth_chamber_loses() {
    let scenario = Scenario::new("agora", Age::I)
        .cubes(ME, [1, 0, 0, 0, 0, 0])
        .cubes(RIVAL, [1, 2, 1, 1, 1, 1]);
    let outcome = scenario
        .play("build politician-right-1, move 1 2")
        .outcome();

    assert_eq!(
        outcome.map(|it| (it.winner, it.by)),
        Some((Some(RIVAL), Victory::Political))
    );
}

#[test]
fn a_token_locked_in_the_box_is_never_drawn() {
    let scenario = Scenario::new("agora", Age::I).prepared(ME, Conspiracy::Obscurantism);
    let drawn = scenario.play("trigger obscurantism, lock economy, wonder great-library altar");

    assert_eq!(
        drawn.options(),
        ["token architecture", "token masonry", "token strategy"]
    );
}
