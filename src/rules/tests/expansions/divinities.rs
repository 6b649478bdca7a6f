//! What each divinity does where the rules meet.

use super::prelude::*;

fn with(divinity: Divinity) -> Scenario {
    Scenario::new("pantheon", Age::II).in_pantheon(divinity)
}

#[test]
fn strategy_and_theology_do_nothing_for_a_divinity() {
    let scenario = with(Divinity::Mars).token(ME, Strategy).token(ME, Theology);
    let after = scenario.play("activate mars");

    assert_eq!(after.track().pawn(), 2);
    assert_eq!(after.due(), (RIVAL, Phase::Turn));
}

#[test]
fn ishtar_and_law_are_a_pair_in_either_order() {
    let law_first = with(Divinity::Ishtar)
        .token(ME, Law)
        .play("activate ishtar");
    assert_eq!(law_first.due(), (ME, Phase::Token));
    assert_eq!(law_first.city(ME).symbols().len(), 1);

    let law_last = with(Divinity::Ishtar)
        .cards(ME, [Scriptorium])
        .play("activate ishtar, discard altar, build library, token law");
    assert_eq!(law_last.due(), (ME, Phase::Token));
}

#[test]
fn nisabas_copy_pairs_with_an_earlier_or_a_later_card() {
    let scenario = with(Divinity::Nisaba).cards(RIVAL, [Scriptorium]);
    let earlier = scenario.clone().cards(ME, [Library]);
    let earlier = earlier.play("activate nisaba, snake scriptorium");
    assert_eq!(earlier.due(), (ME, Phase::Token));
    assert_eq!(earlier.city(RIVAL).symbols().len(), 1);

    let later = scenario.play("activate nisaba, snake scriptorium, discard altar, build library");
    assert_eq!(later.due(), (ME, Phase::Token));
}

#[test]
fn nisaba_without_a_green_card_to_mark_never_does_anything() {
    let after = with(Divinity::Nisaba).play("activate nisaba, build scriptorium");

    assert_eq!(after.due(), (ME, Phase::Turn));
    assert!(after.city(ME).symbols().is_empty());
}

#[test]
fn enkis_tokens_go_back_to_the_box_when_he_is_passed_over() {
    let shown = with(Divinity::Gate).play("activate gate");
    assert_eq!(shown.pantheon.enki_tokens, Architecture | Economy);
    assert!(shown.boxed_tokens().is_disjoint(Architecture | Economy));

    let drawn = shown.play("invoke mars, wonder great-library altar");
    assert_eq!(
        drawn.options_to("token"),
        ["architecture", "economy", "masonry"]
    );
}

#[test]
fn enki_can_draw_what_the_great_library_put_back() {
    let after =
        with(Divinity::Gate).play("wonder great-library altar, token economy, activate gate");

    assert_eq!(after.pantheon.enki_tokens, Architecture | Masonry);
}

#[test]
fn anubis_undoes_only_what_lasts_and_the_wonder_works_again() {
    let built = with(Divinity::Anubis).play("wonder colossus altar");
    let unbuilt = built.play("activate anubis, unbuild colossus");
    assert_eq!((unbuilt.track().pawn(), unbuilt.score(ME).wonders), (2, 0));
    assert_eq!(unbuilt.discards(), Altar);

    let again = unbuilt.play("wonder colossus baths");
    assert_eq!((again.track().pawn(), again.city(ME).coins()), (4, 50 - 16));
}

#[test]
fn anubis_invoked_through_the_theater_may_have_to_unbuild_it() {
    let asked = Scenario::new("pantheon", Age::II)
        .token(ME, Theology)
        .play("wonder divine-theater altar, deck egyptian, invoke anubis, top ra");
    assert_eq!(asked.options(), ["unbuild divine-theater"]);

    let after = asked.play("unbuild divine-theater");
    assert_eq!(after.due(), (ME, Phase::Turn), "the extra turn stays");
}

#[test]
fn isis_needs_both_a_discarded_card_and_an_unbuilt_wonder() {
    let no_card = with(Divinity::Isis).unbuilt(ME, Sphinx);
    let no_wonder = with(Divinity::Isis).discarded([Altar]);

    for scenario in [no_card, no_wonder] {
        assert_eq!(scenario.play("activate isis").due(), (RIVAL, Phase::Turn));
    }
}

#[test]
fn a_mausoleum_cannot_revive_the_card_with_which_isis_built_it() {
    let scenario = with(Divinity::Isis)
        .unbuilt(ME, Mausoleum)
        .discarded([Altar, Baths]);
    let built = scenario.play("activate isis, wonder mausoleum altar");

    assert_eq!(built.options(), ["revive baths"]);
    assert_eq!(built.treasuries(), [50 - 8, 50]);
}

#[test]
fn extra_turns_never_add_up() {
    let after = Scenario::new("pantheon", Age::II)
        .token(ME, Theology)
        .unbuilt(ME, Sphinx)
        .discarded([Baths])
        .play("wonder divine-theater altar, deck egyptian, invoke isis, top ra")
        .play("wonder sphinx baths");

    assert_eq!(after.due(), (ME, Phase::Turn));
    assert_eq!(after.play("discard tavern").due(), (RIVAL, Phase::Turn));
}

#[test]
fn baals_card_produces_and_raises_prices_for_its_new_owner() {
    let scenario = with(Divinity::Baal).cards(RIVAL, [ShelfQuarry]);
    let after = scenario.play("activate baal, steal shelf-quarry");

    let prices = Seat::BOTH.map(|seat| after.card_bill(seat, Walls).total());
    assert_eq!(prices, [0, 8]);
}

#[test]
fn after_ra_a_player_can_hold_five_wonders() {
    let scenario = with(Divinity::Ra)
        .edited(|table| table.cities[ME].wonders = Colossus | Pyramids | Piraeus | Mausoleum)
        .built(RIVAL, AppianWay)
        .unbuilt(RIVAL, Sphinx)
        .play("activate ra");
    assert_eq!(scenario.options(), ["steal sphinx"]);

    assert_eq!(scenario.play("steal sphinx").unbuilt_wonders(ME).len(), 5);
}

#[test]
fn a_slot_that_zeus_has_emptied_covers_nothing() {
    // In age II, slot 0 lies under slot 6 alone, which is face down and covered itself.
    let after = with(Divinity::Zeus).play("activate zeus, smite 6");

    let free = after.structure().free().map(|slot| slot.index());
    assert_eq!(Vec::from_iter(free), [0, 18, 19]);
    assert_eq!(after.discards().len(), 1);
    assert_eq!(after.treasuries(), [50 - 8, 50]);
}

#[test]
fn zeus_taking_the_last_card_ends_the_age_and_his_player_names_the_starter() {
    let scenario = with(Divinity::Zeus).with_cards_left(1);
    let after = scenario.play("activate zeus, smite 0");

    assert_eq!(after.structure().age(), Age::III);
    assert_eq!(after.due(), (ME, Phase::Start));
}

#[test]
fn minerva_stops_her_own_player_too_but_not_a_move_that_ends_beside_her() {
    let asked = with(Divinity::Minerva).play("activate minerva");
    assert_eq!(asked.options().len(), 18);
    assert!(!asked.options().contains(&"minerva 0".to_owned()));

    let beside = asked.play("minerva 2, discard altar, build guard-tower");
    let pawns = |table: &Table| (table.track().pawn(), table.track().minerva());
    assert_eq!(pawns(&beside), (1, Some(2)));
    assert_eq!(pawns(&beside.play("discard baths, build walls")), (1, None));
}

#[test]
fn poliorcetics_counts_the_spaces_really_moved_on_either_side() {
    let scenario = Scenario::new("pantheon", Age::II)
        .token(ME, Poliorcetics)
        .advanced(RIVAL, 4)
        .edited(|table| table.track.place_minerva(-1));
    let after = scenario.play("build pretorium");

    assert_eq!(after.track().pawn(), -2);
    assert_eq!(after.city(RIVAL).coins(), 50 - 2);
}

#[test]
fn neptune_applies_a_token_of_his_own_side_against_the_opponent() {
    let after = with(Divinity::Neptune).play("activate neptune, drop 3, apply -6");
    assert_eq!(after.treasuries(), [50 - 8, 50 - 5]);
    assert_eq!(after.track().pawn(), 0);

    let attacked = after.play("discard altar, build pretorium");
    assert_eq!(attacked.city(RIVAL).coins(), 50 - 5 + 2, "3 is gone");
}

#[test]
fn neptune_only_drops_the_last_token() {
    let scenario = with(Divinity::Neptune).advanced(ME, 6).advanced(RIVAL, 9);
    let after = scenario.play("activate neptune, drop -6");

    assert_eq!(after.due(), (RIVAL, Phase::Turn));
    assert_eq!(after.city(RIVAL).coins(), 50);
}
