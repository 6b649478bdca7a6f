//! The wins that the expansions add, and those that a secret keeps from being warned of.

use strum::VariantArray;

use super::*;
use crate::rules::Space;
use crate::rules::tests::expansions::prelude::*;

#[track_caller]
fn threat(scenario: &Scenario, action: &str) -> Option<Threat> {
    assert!(
        scenario.options().iter().any(|it| it == action),
        "{:?}",
        scenario.options()
    );
    Lookout::new(&scenario.view(scenario.seat())).threat(action.parse().unwrap())
}

/// Age I with only harmless cards free, the Altar first.
fn quiet(rules: &str) -> Scenario {
    quieted(Scenario::new(rules, Age::I))
}

fn quieted(scenario: Scenario) -> Scenario {
    let harmless = [Altar, Theater, Baths, Tavern, Quarry, ClayPool, LumberYard];
    let slots = scenario.structure().free().zip(harmless);
    slots.fold(scenario, |it, (slot, card)| {
        it.with_card(slot.index(), card)
    })
}

#[test]
fn a_senator_who_can_take_the_sixth_chamber_is_warned_of() {
    let senate = quiet("agora").cubes(RIVAL, [1, 1, 1, 1, 1, 0]);
    assert_eq!(threat(&senate, "build altar"), None);

    let open = senate.clone().with_card(24, PoliticianRight1);
    assert_eq!(
        threat(&open, "build altar"),
        political(Means::Card(PoliticianRight1))
    );
    assert_eq!(threat(&open, "discard politician-right-1"), None);
    assert_eq!(
        threat(&senate.with_card(24, PoliticianLeft1), "build altar"),
        None
    );
}

#[test]
fn all_of_a_politicians_actions_are_followed() {
    let senate = quiet("agora")
        .cubes(RIVAL, [1, 1, 1, 1, 0, 0])
        .with_card(24, PoliticianRight1);
    assert_eq!(threat(&senate, "build altar"), None);
    assert_eq!(
        threat(&senate.cards(RIVAL, [Statue, Temple]), "build altar"),
        political(Means::Card(PoliticianRight1))
    );
}

#[test]
fn a_cube_that_leaves_the_sixth_chamber_loses_outright() {
    let senate = quiet("agora")
        .cubes(RIVAL, [2, 2, 2, 2, 2, 1])
        .cubes(ME, [0, 0, 0, 0, 0, 1]);
    let asked = senate.play("build politician-left-1");
    assert_eq!(threat(&asked, "move 6 5"), political(Means::Outright));
    assert_eq!(threat(&asked, "skip"), None);
}

#[test]
fn giving_up_the_shield_decree_can_lose_outright_but_a_face_down_one_is_not_guessed_at() {
    let with_shield_in = |chamber: usize| {
        let dealt = Scenario::dealt("agora", Age::I, |deal| {
            deal.decrees[chamber] = Decree::Shield
        });
        quieted(dealt).advanced(RIVAL, 8)
    };
    let held = with_shield_in(0)
        .cubes(ME, [1, 0, 0, 0, 0, 0])
        .play("build politician-left-1");
    assert_eq!(threat(&held, "move 1 2"), military(Means::Outright));

    let [face_up, face_down] = [0, 1].map(|it| with_shield_in(it).with_card(24, Conspirator1));
    assert_eq!(
        threat(&face_up, "build altar"),
        military(Means::Card(Conspirator1))
    );
    assert_eq!(threat(&face_down, "build altar"), None);
}

#[test]
fn a_swap_that_gives_the_sixth_symbol_or_a_pair_for_law_loses() {
    let cities = quiet("agora")
        .cards(RIVAL, FIVE_SYMBOLS)
        .cards(RIVAL, [Library]);
    let cities = cities
        .cards(ME, [University, Dispensary])
        .prepared(ME, Conspiracy::Coercion);
    let asked = cities.play("trigger coercion");
    assert_eq!(
        threat(&asked, "swap library university"),
        science(Means::Outright)
    );
    assert_eq!(
        threat(&asked, "swap library dispensary"),
        science(Means::Choice)
    );
    assert_eq!(threat(&asked, "swap academy university"), None);
}

#[test]
fn the_opponents_prepared_conspiracy_is_not_seen() {
    let besieged = quiet("agora")
        .advanced(RIVAL, 7)
        .prepared(RIVAL, Conspiracy::Coup);
    assert_eq!(threat(&besieged, "build altar"), None);
}

#[test]
fn a_divinity_that_wins_is_warned_of_unless_minerva_stands_in_the_way() {
    let besieged = quiet("pantheon")
        .advanced(RIVAL, 7)
        .in_pantheon(Divinity::Mars);
    let besieged = besieged.in_pantheon(Divinity::Minerva);
    assert_eq!(
        threat(&besieged, "build altar"),
        military(Means::Divinity(Divinity::Mars))
    );
    assert_eq!(threat(&besieged, "activate mars"), None);
    assert_eq!(threat(&besieged, "activate minerva"), None);

    let asked = besieged.play("activate minerva");
    assert_eq!(threat(&asked, "minerva -9"), None);
    assert!(threat(&asked, "minerva 2").is_some());
}

#[test]
fn the_gate_is_not_guessed_at_but_the_theater_shows_a_whole_deck() {
    let besieged = quiet("pantheon").advanced(RIVAL, 7);
    let with_gate = besieged.clone().in_pantheon(Divinity::Gate);
    assert_eq!(threat(&with_gate, "build altar"), None);
    assert_eq!(
        threat(&besieged.unbuilt(RIVAL, DivineTheater), "build altar"),
        military(Means::Wonder(DivineTheater))
    );
}

#[test]
fn a_conspiracy_that_must_be_the_opponents_is_warned_of() {
    let besieged = quiet("agora").advanced(RIVAL, 7);
    let besieged = besieged.prepared(RIVAL, Conspiracy::Coup);
    assert_eq!(
        threat(&besieged.leaked(Conspiracy::Coup), "build altar"),
        military(Means::Conspiracy(Conspiracy::Coup))
    );
}

#[test]
fn the_opponent_can_discard_the_last_card_for_coins_and_begin_the_next_age() {
    let outstudied = Scenario::new("pantheon", Age::II)
        .with_cards_left(2)
        .with_card(0, Altar)
        .with_card(1, Aqueduct)
        .cards(RIVAL, FIVE_SYMBOLS)
        .in_pantheon(Divinity::Ishtar);
    let price = outstudied.activation_price(RIVAL, Space::VARIANTS[0], EnumSet::empty());
    let short_of_coins = outstudied.coins(RIVAL, price - 1);
    assert_eq!(
        threat(&short_of_coins, "build altar"),
        in_extra_turns(science(Means::LastCard))
    );
    assert_eq!(
        threat(&short_of_coins.advanced(RIVAL, 1), "build altar"),
        None
    );
}

#[test]
fn gains_add_up_over_the_end_of_an_age_and_with_a_conspiracy() {
    let last_cards = |rules, last| {
        let scenario = Scenario::new(rules, Age::II).with_cards_left(2);
        scenario.with_card(0, Altar).with_card(1, last)
    };
    let outstudied = last_cards("pantheon", Academy)
        .cards(RIVAL, [Scriptorium, Pharmacist, Workshop, Apothecary])
        .in_pantheon(Divinity::Ishtar);
    assert_eq!(
        threat(&outstudied, "build altar"),
        in_extra_turns(science(Means::Card(Academy)))
    );

    let besieged = last_cards("agora", Walls)
        .advanced(RIVAL, 5)
        .prepared(RIVAL, Conspiracy::Coup)
        .leaked(Conspiracy::Coup);
    assert_eq!(
        threat(&besieged, "build altar"),
        military(Means::Conspiracy(Conspiracy::Coup))
    );
}

#[test]
fn many_extra_turns_are_not_searched_where_no_supremacy_is_near() {
    let wonders = [HangingGardens, Sphinx, TempleOfArtemis, DivineTheater];
    let scenario = quiet("pantheon+agora");
    let scenario = wonders
        .into_iter()
        .fold(scenario, |it, wonder| it.unbuilt(RIVAL, wonder));
    let played = moves_played(&scenario.view(ME));
    assert!(played < 200, "{played}");
}
