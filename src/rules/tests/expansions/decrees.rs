//! Agora's senators, decrees and military tokens.

use super::prelude::*;
use crate::rules::Section;

/// Age II, in which the face-up chamber 1 has that decree, and nobody has a cube.
fn in_chamber_one(rules: &str, decree: Decree) -> Scenario {
    Scenario::dealt(rules, Age::II, |deal| deal.decrees[0] = decree)
}

fn held_by(seat: Seat, decree: Decree) -> Scenario {
    in_chamber_one("agora", decree).cubes(seat, [1, 0, 0, 0, 0, 0])
}

#[test]
fn a_politicians_actions_are_counted_once() {
    let gained = in_chamber_one("agora", Decree::SenateActions);
    let gained = gained.play("build politician-left-1, place 1");
    assert_eq!(gained.due(), (RIVAL, Phase::Turn));

    let lost = held_by(ME, Decree::SenateActions).play("build politician-left-1, move 1 2");
    let (section, left) = (Section::Left, 1);
    assert_eq!(lost.choice(), Choice::SenateAction { section, left });
}

#[test]
fn a_revived_senator_acts_and_raises_the_next_ones_price() {
    let scenario = Scenario::new("agora", Age::II).discarded([Conspirator1]);
    let revived = scenario.play("wonder mausoleum altar, revive conspirator-1");

    assert_eq!(revived.choice(), Choice::PlaceCubeOrConspire);
    assert_eq!(revived.card_bill(ME, PoliticianLeft1).total(), 1);
}

#[test]
fn a_senators_price_is_no_trade_and_corruption_waives_it() {
    let scenario = Scenario::new("agora", Age::II)
        .cards(ME, [Conspirator1, PoliticianLeft1])
        .token(RIVAL, Economy);
    let paid = |scenario: Scenario| scenario.play("build conspirator-2").treasuries();

    assert_eq!(paid(scenario.clone()), [50 - 2, 50]);
    assert_eq!(paid(scenario.token(ME, Corruption)), [50, 50]);
}

#[test]
fn a_conspirator_gives_an_extra_turn_only_if_the_decree_was_already_held() {
    let next = |scenario: Scenario| scenario.play("build conspirator-1, place 1").seat();

    assert_eq!(next(held_by(ME, Decree::ConspiratorTurn)), ME);
    assert_eq!(
        next(in_chamber_one("agora", Decree::ConspiratorTurn)),
        RIVAL
    );
}

#[test]
fn a_tied_chambers_decree_works_for_nobody_and_stays_face_up() {
    let tied = Scenario::new("agora", Age::II)
        .play("build conspirator-1, place 2, build conspirator-2, place 2");

    assert_eq!(tied.senate.decrees[1].face, Some(Decree::DiscountRed));
    for seat in Seat::BOTH {
        assert!(tied.senate.decrees_of(seat).is_empty());
    }
}

#[test]
fn a_face_down_decree_is_moved_unseen_unless_its_new_chamber_is_controlled() {
    let asked = Scenario::new("agora", Age::II)
        .cubes(RIVAL, [0, 0, 1, 0, 0, 0])
        .prepared(ME, Conspiracy::InsiderInfluence)
        .play("trigger insider-influence");
    assert_eq!(
        asked.clone().play("decree 2 1").senate.decrees[1].face,
        None
    );

    let both = Decree::DiscountRed | Decree::DiscountGreen;
    assert_eq!(asked.play("decree 2 3").senate.decrees_of(RIVAL), both);
}

#[test]
fn a_chamber_without_a_decree_still_scores() {
    let scenario = Scenario::new("agora", Age::II).cubes(RIVAL, [0, 0, 1, 0, 0, 0]);
    let after = scenario
        .prepared(ME, Conspiracy::InsiderInfluence)
        .play("trigger insider-influence, decree 3 1");

    assert!(after.senate.decrees_of(RIVAL).is_empty());
    assert_eq!(after.score(RIVAL).senate, Some(3));
}

#[test]
fn the_shield_decree_moves_the_pawn_one_space_even_with_strategy() {
    let scenario = in_chamber_one("agora", Decree::Shield).token(ME, Strategy);

    let after = scenario.play("build conspirator-1, place 1");
    assert_eq!(after.track().pawn(), 1);
}

#[test]
fn the_shield_decree_moves_the_pawn_in_the_draft_and_the_first_seat_still_begins() {
    let mut deal = Deal::shuffled_for("agora".parse().unwrap(), 0);
    deal.decrees[0] = Decree::Shield;
    deal.wonders = [
        Sphinx,
        Pyramids,
        Colossus,
        Knossos,
        Piraeus,
        Mausoleum,
        AppianWay,
        GreatLibrary,
    ];
    let mut game = Game::new(deal);
    for wonder in [Sphinx, Pyramids, Colossus, Knossos] {
        game.play(Pick(wonder)).unwrap();
    }
    assert_eq!(game.table().offer(), [None; 4], "the cube comes first");

    game.act("place 1".parse().unwrap()).unwrap();
    for wonder in [Piraeus, Mausoleum, AppianWay, GreatLibrary] {
        game.play(Pick(wonder)).unwrap();
    }
    let table = game.table();
    assert_eq!((table.track().pawn(), table.seat()), (1, Seat::First));
}

#[test]
fn losing_the_shield_decree_can_lose_the_game() {
    let scenario = held_by(ME, Decree::Shield).advanced(RIVAL, 8);
    let after = scenario.play("build politician-left-1, move 1 2");

    assert_eq!(after.result(), (Some(RIVAL), Victory::Military));
}

#[test]
fn military_supremacy_is_named_before_political() {
    let scenario = in_chamber_one("agora", Decree::Shield)
        .advanced(ME, 8)
        .cubes(ME, [0, 1, 1, 1, 1, 1]);
    let after = scenario.play("build conspirator-1, place 1");

    assert_eq!(after.result(), (Some(ME), Victory::Military));
}

/// `ME` is about to move the shield decree from the opponent's chamber 1 to the own chamber 3.
fn before_taking_the_shield(rules: &str) -> Scenario {
    in_chamber_one(rules, Decree::Shield)
        .cubes(RIVAL, [1, 0, 0, 0, 0, 0])
        .cubes(ME, [0, 0, 1, 0, 0, 0])
        .prepared(ME, Conspiracy::InsiderInfluence)
        .play("trigger insider-influence")
}

#[test]
fn taking_the_shield_decree_moves_the_pawn_twice_before_any_token_is_used() {
    let scenario = before_taking_the_shield("agora").advanced(ME, 2);
    let after = scenario.play("decree 1 3");

    assert_eq!(
        (after.track().pawn(), after.choice()),
        (4, Choice::PlaceCube)
    );
}

#[test]
fn the_pawn_is_not_said_to_move_again_once_it_is_in_a_capital() {
    let scenario = before_taking_the_shield("agora").advanced(ME, 8);
    let events = scenario.events("decree 1 3");

    let is_step = |event: &&Event| matches!(event, Event::PawnMoved { .. });
    assert_eq!(events.iter().filter(is_step).count(), 1);
}

#[test]
fn minerva_stops_only_one_of_the_shield_decrees_two_steps() {
    let scenario = before_taking_the_shield("pantheon+agora")
        .token(ME, Poliorcetics)
        .edited(|table| table.track.place_minerva(1));
    let after = scenario.play("decree 1 3");

    assert_eq!((after.track().pawn(), after.track().minerva()), (1, None));
    assert_eq!(after.treasuries(), [50, 50 - 1]);
}

#[test]
fn moving_the_shield_decree_between_a_players_own_chambers_does_nothing() {
    let scenario = before_taking_the_shield("agora").cubes(RIVAL, [1, 1, 0, 0, 0, 0]);

    assert_eq!(scenario.play("decree 1 2").track().pawn(), 0);
}

#[test]
fn income_comes_after_the_losses_that_a_build_causes() {
    let wonder = held_by(RIVAL, Decree::IncomeWonder).coins(RIVAL, 0);
    assert_eq!(
        wonder.play("wonder appian-way altar").city(RIVAL).coins(),
        2
    );

    let red = in_chamber_one("pantheon+agora", Decree::IncomeRed)
        .cubes(RIVAL, [1, 0, 0, 0, 0, 0])
        .coins(RIVAL, 0)
        .token(ME, Poliorcetics);
    assert_eq!(red.play("build walls").city(RIVAL).coins(), 2);
}

#[test]
fn income_is_paid_for_a_chain_but_cannot_pay_for_a_build() {
    let scenario = held_by(ME, Decree::IncomeBlue).coins(ME, 0);
    let placed = scenario.clone().with_card(24, Baths);
    assert_eq!(
        placed.refusal("build baths"),
        "it costs 2 and the player has 0"
    );

    let chained = scenario.cards(ME, [Baths]).play("build aqueduct");
    assert_eq!(chained.city(ME).coins(), 2);
}

#[test]
fn a_discount_decree_waives_all_printed_coins_or_the_dearest_unit() {
    let red = held_by(ME, Decree::DiscountRed);
    assert_eq!(red.card_bill(ME, Pretorium).total(), 0);
    assert_eq!(red.card_bill(ME, Walls).total(), 2);

    // The Caravansery costs 2 coins, and two units at 2 coins each.
    let level = held_by(ME, Decree::DiscountYellow).card_bill(ME, Caravansery);
    assert_eq!((level.coins, level.trade), (0, 4));

    let wonders = held_by(ME, Decree::DiscountWonder).token(ME, Architecture);
    assert_eq!(wonders.wonder_bill(ME, Pyramids).total(), 2);
}

#[test]
fn a_trade_decree_never_takes_a_price_below_one_coin() {
    let scenario = held_by(ME, Decree::TradeBrown)
        .cards(ME, [StoneReserve])
        .cards(RIVAL, [Sawmill]);
    let prices = scenario.city(ME).trade_prices().iter();

    assert_eq!(Vec::from_iter(prices.map(|it| it.1)), [3, 1, 1, 2, 2]);
}

#[test]
fn the_opponents_card_or_mythology_token_makes_a_chain_that_urbanism_pays_for() {
    let scenario = in_chamber_one("pantheon+agora", Decree::OpponentChains)
        .cubes(ME, [1, 0, 0, 0, 0, 0])
        .token(ME, Urbanism)
        .cards(RIVAL, [Baths])
        .mythology_token(RIVAL, Mythology::Roman);

    for build in ["build aqueduct", "build roman-grand-temple"] {
        assert_eq!(scenario.clone().play(build).treasuries(), [50 + 4, 50]);
    }
}

#[test]
fn the_discard_bonus_is_for_the_turns_own_discard_only() {
    let scrapped = held_by(ME, Decree::DiscardBonus)
        .with_card(24, Palace)
        .prepared(ME, Conspiracy::TurnOfEvents)
        .play("trigger turn-of-events, scrap palace, skip, skip");
    assert_eq!(scrapped.city(ME).coins(), 50);

    assert_eq!(scrapped.play("discard altar").city(ME).coins(), 50 + 4);
}

#[test]
fn reaching_both_military_tokens_gives_place_then_remove_then_move_and_takes_no_coins() {
    let reached = Scenario::new("agora", Age::II)
        .cubes(RIVAL, [0, 0, 0, 0, 0, 1])
        .token(ME, Strategy)
        .advanced(ME, 2)
        .play("build pretorium");
    assert!(!reached.options().contains(&"skip".to_owned()));

    let placed = reached.play("place 1");
    assert_eq!(placed.options(), ["remove 6"]);
    let removed = placed.play("remove 6");
    assert_eq!(removed.options(), ["move 1 2", "skip"]);
    assert_eq!(removed.city(RIVAL).coins(), 50);
}

#[test]
fn a_wonder_destroys_before_its_military_token_is_used() {
    let built = Scenario::new("agora", Age::II)
        .cards(RIVAL, [Press])
        .advanced(ME, 2)
        .play("wonder circus-maximus altar");

    assert_eq!(built.play("destroy press").choice(), Choice::PlaceCube);
}

#[test]
fn neptune_gives_his_player_a_senate_token_from_either_side() {
    let scenario = Scenario::new("pantheon+agora", Age::II).in_pantheon(Divinity::Neptune);
    let applied = scenario.play("activate neptune, drop 6, apply -3");

    assert_eq!((applied.seat(), applied.choice()), (ME, Choice::PlaceCube));
}
