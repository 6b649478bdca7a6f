//! Long turns and hidden conspiracies.

use std::time::Duration;

use crate::ai::evaluator::Evaluator;
use crate::ai::position::Position as _;
use crate::ai::{Budget, Level, Network, advise, rank};
use crate::rules::tests::expansions::prelude::*;
use crate::rules::{Offering, Outlook};

/// Lets the computer decide for `ME` for as long as it claims a proven win.
fn play_proven_moves(mut scenario: Scenario) -> (Scenario, usize) {
    let mut choices = 0;
    while let Some(advice) = advise(&scenario.view(ME), Budget::nodes(20_000), 0) {
        assert_eq!((advice.win, advice.exact), (1.0, true), "{}", advice.action);
        scenario = scenario.play(&advice.action.to_string());
        choices += 1;
    }
    (scenario, choices)
}

/// `ME` can take the whole senate in one turn, but only through seven choices or more.
fn long_way_to_the_senate() -> Scenario {
    Scenario::new("agora", Age::I)
        .with_decrees_face_up()
        .cards(ME, [Altar, Theater, Baths, Statue])
        .cubes(ME, [1, 1, 1, 1, 1, 1])
        .cubes(RIVAL, [2, 2, 0, 0, 0, 1])
        .prepared(ME, Conspiracy::PoliticalManeuver)
        .with_card(24, PoliticianLeft1)
}

#[test]
fn it_wins_through_a_conspiracy_and_all_of_a_politicians_actions() {
    let (end, choices) = play_proven_moves(long_way_to_the_senate());
    assert_eq!(end.result(), (Some(ME), Victory::Political));
    assert!(choices >= 7, "{choices}");
}

#[test]
fn the_master_finds_a_win_within_its_turn_with_no_time_to_think() {
    let mut scenario = long_way_to_the_senate();
    while let Some(action) = Level::Master.choose(&scenario.view(ME), Duration::ZERO, 0) {
        scenario = scenario.play(&action.to_string());
    }
    assert_eq!(scenario.result(), (Some(ME), Victory::Political));
}

#[test]
fn it_wins_through_a_divinity_and_the_choice_that_it_raises() {
    let scenario = Scenario::new("pantheon", Age::II)
        .advanced(ME, 7)
        .coins(ME, 8)
        .with_cards_left(1)
        .with_card(0, Altar)
        .discarded([Pretorium])
        .in_pantheon(Divinity::Hades);

    let (end, choices) = play_proven_moves(scenario);
    assert_eq!((end.result(), choices), ((Some(ME), Victory::Military), 2));
}

/// `ME` is far ahead on points with two cards left. The opponent is two spaces from the capital, and
/// has no way to get there but a conspiracy.
fn besieged() -> Scenario {
    Scenario::new("agora", Age::III)
        .with_decrees_face_up()
        .with_cards_left(2)
        .with_card(0, Port)
        .with_card(1, Lighthouse)
        .cards(
            ME,
            [Palace, TownHall, Obelisk, Gardens, Aqueduct, Courthouse],
        )
        .unbuilt(ME, Pyramids)
        .unbuilt(ME, Colossus)
        .coins(ME, 12)
        .coins(RIVAL, 0)
        .advanced(RIVAL, 7)
}

#[test]
fn it_guards_against_a_prepared_conspiracy_that_could_win() {
    let view = besieged().prepared(RIVAL, Conspiracy::Blackmail).view(ME);
    let advice = advise(&view, Budget::nodes(2_000), 0).unwrap();

    assert!(
        matches!(advice.action, Action::Public(Move::Wonder(Colossus, _))),
        "{advice:?}"
    );
}

#[test]
fn a_result_that_depends_on_the_opponents_secret_is_not_proven() {
    let careless: Action = Move::Wonder(Pyramids, Port).into();
    let proof = |scenario: Scenario| {
        let ranking = rank(&scenario.view(ME), Budget::nodes(3_000), 0);
        let ranked = ranking.iter().find(|it| it.action == careless).unwrap();
        ranked.exact.then_some(ranked.win)
    };

    assert_eq!(proof(besieged()), Some(1.0));
    for secret in [Conspiracy::Coup, Conspiracy::Blackmail] {
        assert_eq!(proof(besieged().prepared(RIVAL, secret)), None);
    }
}

#[test]
fn an_offering_that_would_be_wasted_is_not_searched() {
    let scenario = Scenario::new("pantheon", Age::II)
        .in_pantheon(Divinity::Mars)
        .in_pantheon(Divinity::Tanit)
        .offerings(ME, EnumSet::all());
    let outlook = Outlook::of(&scenario.view(ME));
    let with = |offerings| ExpansionMove::Activate(Divinity::Tanit, offerings).into();
    let price = |offerings| {
        let space = scenario.pantheon().unwrap().space_of(Divinity::Tanit);
        scenario.activation_price(ME, space.unwrap(), offerings)
    };
    assert_eq!(price(EnumSet::<Offering>::all()), 0);

    let Action::Public(Move::Expansion(ExpansionMove::Activate(_, kept))) =
        outlook.representative(with(EnumSet::all()))
    else {
        panic!("an activation stands for an activation");
    };
    assert_eq!((price(kept), kept.len() < 3), (0, true));
    assert!(outlook.moves().contains(&with(kept)));
    assert!(!outlook.moves().contains(&with(EnumSet::all())));
}

#[test]
fn more_moves_than_one_group_holds_all_get_their_own_probability() {
    let outlook = Outlook::of(&Scenario::new("agora", Age::I).view(ME));
    let moves = outlook.moves();
    let many = moves.repeat(10);
    assert!(many.len() > 64);
    let mut evaluator = Evaluator::new(Network::built_in(outlook.table().rules()));
    let digest = evaluator.evaluate(&outlook).digest;
    let once = evaluator.policy(&outlook, &moves, &digest).to_vec();

    let policy = evaluator.policy(&outlook, &many, &digest);
    for (repeated, once) in policy.iter().zip(once.iter().cycle()) {
        assert!((10.0 * repeated - once).abs() < 1e-4);
    }
}
