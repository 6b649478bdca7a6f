//! The Messe and the Statue of Liberty.

use super::prelude::*;

/// Age II, from which these cards were left out.
fn without(rules: &str, left_out: [Card; 3]) -> Scenario {
    Scenario::dealt(rules, Age::II, |deal| {
        let mut dealt = (Back::Age(Age::II).cards() - EnumSet::from(left_out)).iter();
        for card in deal.ages[1]
            .iter_mut()
            .filter(|it| it.back() != Back::Senator)
        {
            *card = dealt.next().unwrap();
        }
    })
}

#[test]
fn the_kept_card_and_its_token_come_before_the_given_card() {
    let scenario = without("promos", [Library, Dispensary, Walls])
        .cards(ME, [Scriptorium])
        .cards(RIVAL, [Pharmacist]);
    let shared = scenario.play("wonder statue-of-liberty altar, share library dispensary");
    assert_eq!(shared.due(), (ME, Phase::Token));
    assert!(!shared.city(RIVAL).cards().contains(Dispensary));

    let given = shared.play("token law");
    assert_eq!(given.due(), (RIVAL, Phase::Token));
    assert_eq!(given.play("token philosophy").due(), (RIVAL, Phase::Turn));
}

#[test]
fn if_the_kept_card_wins_the_other_is_never_built() {
    let scenario = without("promos", [Walls, ArcheryRange, Statue]).advanced(ME, 7);
    let won = scenario.play("wonder statue-of-liberty altar, share walls archery-range");

    assert_eq!(won.outcome().map(|it| it.winner), Some(Some(ME)));
    assert!(won.city(RIVAL).cards().is_empty());
}

#[test]
fn the_third_card_gives_no_coins_and_can_be_revived() {
    let built = without("promos", [Statue, Temple, Rostrum]).play("wonder statue-of-liberty altar");
    let shared = built.clone().play("share statue temple");

    assert_eq!(shared.city(ME).coins(), built.city(ME).coins());
    assert_eq!(
        shared.play("wonder mausoleum baths").options(),
        ["revive rostrum"]
    );
}

#[test]
fn an_income_decree_pays_for_both_of_the_statues_cards() {
    let scenario =
        without("agora+promos", [Statue, Temple, Walls]).cubes(RIVAL, [1, 0, 0, 0, 0, 0]);
    let scenario = scenario.edited(|table| table.senate.decrees[0].face = Some(Decree::IncomeBlue));
    let shared = scenario.play("wonder statue-of-liberty altar, share statue temple");

    assert_eq!(shared.city(RIVAL).coins(), 50 + 2 + 2);
}

#[test]
fn the_messe_takes_a_senator_or_a_temple_but_property_fraud_takes_no_senator() {
    let scenario =
        Scenario::new("pantheon+agora+promos", Age::III).prepared(ME, Conspiracy::PropertyFraud);
    let scenario = scenario
        .with_card(0, Conspirator1)
        .with_card(1, GreekGrandTemple);
    assert_eq!(
        scenario.clone().play("trigger property-fraud").options(),
        ["seize greek-grand-temple"]
    );

    let built = scenario.play("wonder messe altar");
    assert_eq!(
        built.options(),
        ["seize conspirator-1", "seize greek-grand-temple"]
    );
    assert_eq!(
        built.play("seize conspirator-1").phase(),
        Phase::Expansion(Choice::PlaceCubeOrConspire)
    );
}

#[test]
fn after_treason_the_statue_shares_the_other_two_and_discards_none() {
    let scenario =
        without("agora+promos", [Statue, Temple, Rostrum]).prepared(ME, Conspiracy::Treason);
    let built = scenario.play("trigger treason, seize statue, wonder statue-of-liberty altar");

    assert_eq!(
        built.options(),
        ["share temple rostrum", "share rostrum temple"]
    );
    assert!(built.play("share temple rostrum").discards().is_empty());
}

#[test]
fn after_the_statue_treason_finds_only_earlier_ages() {
    let scenario =
        without("agora+promos", [Statue, Temple, Rostrum]).prepared(RIVAL, Conspiracy::Treason);
    let triggered =
        scenario.play("wonder statue-of-liberty altar, share statue temple, trigger treason");

    let ages = triggered
        .options()
        .into_iter()
        .map(|it| it["seize ".len()..].parse::<Card>().unwrap().age());
    assert_eq!(Vec::from_iter(ages), [Age::I; 3]);
}

#[test]
fn in_age_one_treason_after_the_statue_is_skipped() {
    let scenario = Scenario::new("agora+promos", Age::I).prepared(RIVAL, Conspiracy::Treason);
    let built = scenario.play("wonder statue-of-liberty palace");
    let shared = built.clone().play(&built.options()[0]);

    assert_eq!(shared.play("trigger treason").due(), (RIVAL, Phase::Turn));
}

#[test]
fn a_statue_built_again_in_the_same_age_finds_no_card() {
    let scenario =
        without("pantheon+promos", [Statue, Temple, Rostrum]).in_pantheon(Divinity::Anubis);
    let unbuilt = scenario
        .play("wonder statue-of-liberty altar, share statue temple")
        .play("activate anubis, unbuild statue-of-liberty");

    assert_eq!(
        unbuilt.play("wonder statue-of-liberty baths").due(),
        (RIVAL, Phase::Turn)
    );
}

#[test]
fn the_messe_cannot_seize_its_own_card_and_taking_the_last_one_ends_the_age() {
    let built = Scenario::new("promos", Age::II)
        .with_cards_left(2)
        .with_card(0, Baths)
        .with_card(1, Altar)
        .play("wonder messe altar");
    assert_eq!(built.options(), ["seize baths"]);

    assert_eq!(built.play("seize baths").due(), (ME, Phase::Start));
}

#[test]
fn the_given_card_works_with_the_opponents_strategy_and_theologys_turn_comes_last() {
    let shared = without("promos", [Walls, Statue, Temple])
        .token(ME, Theology)
        .token(RIVAL, Strategy)
        .play("wonder statue-of-liberty altar, share statue walls");

    assert_eq!(shared.track().pawn(), -3);
    assert_eq!(shared.due(), (ME, Phase::Turn));
}

#[test]
fn the_opponent_uses_a_military_token_that_the_given_card_reaches() {
    let shared = without("agora+promos", [Walls, Statue, Temple])
        .advanced(RIVAL, 1)
        .token(ME, Theology)
        .play("wonder statue-of-liberty altar, share statue walls");
    assert_eq!((shared.seat(), shared.choice()), (RIVAL, Choice::PlaceCube));

    assert_eq!(shared.play("place 1").due(), (ME, Phase::Turn));
}
