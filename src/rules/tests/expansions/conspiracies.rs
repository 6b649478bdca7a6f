//! Agora's conspiracies, alone and with Pantheon.

use super::prelude::*;

fn prepared(conspiracy: Conspiracy) -> Scenario {
    Scenario::new("agora", Age::II).prepared(ME, conspiracy)
}

fn with_pantheon(conspiracy: Conspiracy) -> Scenario {
    Scenario::new("pantheon+agora", Age::II).prepared(ME, conspiracy)
}

#[test]
fn three_triggers_can_fall_in_one_run() {
    let after = prepared(Conspiracy::Sabotage)
        .prepared(ME, Conspiracy::Coup)
        .unprepared(ME, Conspiracy::Blackmail)
        .play("trigger sabotage, wonder curia-julia altar, trigger blackmail, trigger coup");

    assert_eq!(after.due(), (ME, Phase::Turn));
    assert_eq!((after.track().pawn(), after.city(RIVAL).coins()), (2, 25));
}

#[test]
fn the_closing_move_is_offered_even_if_nothing_could_be_stolen() {
    let scenario = prepared(Conspiracy::Extortion).cubes(ME, [0, 0, 0, 0, 0, 1]);

    let triggered = scenario.play("trigger extortion");
    assert_eq!(triggered.options(), ["move 6 5", "skip"]);
}

#[test]
fn a_trigger_that_empties_the_table_ends_the_age_after_its_choices_and_allows_no_activation() {
    let scrapped = with_pantheon(Conspiracy::TurnOfEvents)
        .in_pantheon(Divinity::Mars)
        .cubes(ME, [0, 0, 0, 0, 0, 1])
        .with_cards_left(1)
        .with_card(0, Baths)
        .play("trigger turn-of-events, scrap baths");
    assert_eq!(scrapped.choice(), Choice::MoveCube);

    let after = scrapped.play("skip");
    assert_eq!(after.structure().age(), Age::III);
    assert_eq!(after.due(), (ME, Phase::Start));
}

#[test]
fn a_seized_card_has_its_full_effect_and_is_no_chain() {
    let after = prepared(Conspiracy::PropertyFraud)
        .with_card(0, HorseBreeders)
        .cards(ME, [Stable])
        .token(ME, Urbanism)
        .token(ME, Strategy)
        .play("trigger property-fraud, seize horse-breeders");

    assert_eq!((after.track().pawn(), after.city(ME).coins()), (2, 50));
}

#[test]
fn a_swapped_card_brings_its_points_and_its_chain_but_no_income() {
    let after = prepared(Conspiracy::Coercion)
        .cards(ME, [Altar])
        .cards(RIVAL, [Aqueduct, Baths])
        .cubes(ME, [1, 0, 0, 0, 0, 0])
        .edited(|table| table.senate.decrees[0].face = Some(Decree::IncomeBlue))
        .play("trigger coercion, swap aqueduct altar");

    assert_eq!(Seat::BOTH.map(|seat| after.score(seat).blue), [5, 6]);
    assert_eq!(after.card_bill(RIVAL, Temple).chain, Some(Altar));
    assert_eq!(after.treasuries(), [50, 50]);
}

#[test]
fn a_destroyed_yellow_card_takes_its_lasting_effect_with_it() {
    let scenario = prepared(Conspiracy::Swindle).cards(RIVAL, [StoneReserve]);
    assert_eq!(scenario.card_bill(RIVAL, Baths).total(), 1);

    let after = scenario.play("trigger swindle, destroy stone-reserve");
    assert_eq!(after.card_bill(RIVAL, Baths).total(), 2);
}

#[test]
fn six_symbols_for_both_players_share_the_victory() {
    let after = prepared(Conspiracy::Coercion)
        .cards(ME, [Workshop, Apothecary, Scriptorium, Pharmacist])
        .cards(ME, [Academy, Study])
        .cards(RIVAL, [Laboratory, School, Library, Dispensary])
        .cards(RIVAL, [University, Observatory])
        .play("trigger coercion, swap university study");

    assert_eq!(after.result(), (None, Victory::Science));
}

#[test]
fn coercion_removes_the_snake_before_pairs_are_looked_for() {
    let after = with_pantheon(Conspiracy::Coercion)
        .in_pantheon(Divinity::Nisaba)
        .cards(ME, [Pharmacist])
        .cards(RIVAL, [Scriptorium])
        .play("activate nisaba, snake scriptorium, discard altar")
        .play("trigger coercion, swap scriptorium pharmacist");

    assert_eq!(after.due(), (ME, Phase::Turn));
    assert_eq!(after.pantheon.holdings[ME].snake, None);
    assert!(after.city(ME).pairs().is_empty());
}

#[test]
fn a_locked_token_takes_its_symbol_and_its_place_in_the_count_but_no_coins() {
    let asked = prepared(Conspiracy::Obscurantism)
        .token(ME, Philosophy)
        .token(RIVAL, Law)
        .token(RIVAL, Mathematics)
        .play("trigger obscurantism");
    assert!(!asked.options().contains(&"lock philosophy".to_owned()));

    let after = asked.play("lock law");
    assert!(after.city(RIVAL).symbols().is_empty());
    assert_eq!(after.score(RIVAL).tokens, 3);
    assert_eq!(after.treasuries(), [50, 50]);
}

#[test]
fn law_once_locked_does_not_pair_with_ishtar() {
    let after = with_pantheon(Conspiracy::Obscurantism)
        .in_pantheon(Divinity::Ishtar)
        .token(RIVAL, Law)
        .play("trigger obscurantism, lock law, discard altar, activate ishtar");

    assert_eq!(after.due(), (ME, Phase::Turn));
}

#[test]
fn espionage_finds_what_the_great_library_put_back_but_not_what_lies_on_enki() {
    let triggered = with_pantheon(Conspiracy::Espionage)
        .edited(|table| table.pantheon.enki_tokens = Corruption | OrganizedCrime)
        .play("wonder great-library altar, token economy, discard baths, trigger espionage");

    assert_eq!(
        triggered.options_to("token").join(" "),
        "architecture masonry strategy theology mysticism poliorcetics engineering"
    );
}

#[test]
fn a_sabotaged_wonder_no_longer_counts_towards_the_seven() {
    let built = [
        Colossus | Mausoleum | Sphinx,
        Piraeus | Pyramids | AppianWay,
    ];
    let after = prepared(Conspiracy::Sabotage)
        .edited(|table| {
            for seat in Seat::BOTH {
                let city = &mut table.cities[seat];
                (city.wonders, city.built_wonders) = (built[seat], built[seat]);
            }
        })
        .unbuilt(RIVAL, Knossos)
        .play("trigger sabotage, destroy pyramids, wonder great-lighthouse altar");

    assert_eq!(after.unbuilt_wonders(RIVAL), Knossos);
    assert_eq!(after.score(RIVAL).wonders, 2 + 3);
}

#[test]
fn sabotage_ends_the_sanctuarys_discount_and_discards_its_card() {
    let after = with_pantheon(Conspiracy::Sabotage)
        .in_pantheon(Divinity::Aphrodite)
        .play("discard tavern, wonder sanctuary altar, discard baths")
        .play("trigger sabotage, destroy sanctuary, discard theater")
        .coins(RIVAL, 3);

    assert!(after.discards().contains(Altar));
    assert_eq!(after.play("activate aphrodite").city(RIVAL).coins(), 0);
}

#[test]
fn a_divinity_outlasts_the_theater_that_gave_it() {
    let after = with_pantheon(Conspiracy::Sabotage)
        .play("discard tavern, wonder divine-theater altar, deck greek, invoke aphrodite")
        .play("top zeus, trigger sabotage, destroy divine-theater");

    let score = after.score(RIVAL);
    assert_eq!((score.wonders, score.divinities), (0, Some(9)));
}

#[test]
fn a_stolen_wonder_is_not_picked_again() {
    let scenario = prepared(Conspiracy::Extortion).unbuilt(RIVAL, Knossos);

    let after = scenario.play("trigger extortion, steal knossos");
    assert_eq!(after.due(), (ME, Phase::Turn));
}

#[test]
fn curia_julia_pays_before_its_trigger_and_turns_up_cards_after_it() {
    let built = Scenario::new("agora", Age::II)
        .unprepared(ME, Conspiracy::Coup)
        .play("wonder curia-julia altar");
    assert_eq!(built.city(ME).coins(), 50 - 10 + 6);
    assert_eq!(built.structure().to_turn_up().len(), 1);

    let after = built.play("trigger coup");
    assert!(after.structure().to_turn_up().is_empty());
    assert_eq!(after.due(), (ME, Phase::Turn));
}

#[test]
fn organized_crime_keeps_both_cards_without_a_choice() {
    let scenario = Scenario::new("agora", Age::II).token(ME, OrganizedCrime);
    let after = scenario.play("build conspirator-1, conspire");

    assert_eq!(after.due(), (RIVAL, Phase::Turn));
    assert_eq!(after.senate.conspiracies(ME).count(), 2);
}

#[test]
fn the_deck_outlasts_every_draw_that_a_game_can_make() {
    let mut scenario = Scenario::new("agora", Age::II)
        .unprepared(ME, Conspiracy::Coup)
        .token(ME, OrganizedCrime);
    for number in 1..=6 {
        let turn = format!("build conspirator-{number}, conspire, discard altar");
        scenario = scenario.play(&turn);
    }

    assert_eq!(scenario.senate.conspiracies(ME).count(), 13);
}

#[test]
fn astartes_coins_pay_for_a_senator_and_no_conspiracy_counts_them() {
    let scenario = with_pantheon(Conspiracy::Blackmail)
        .prepared(ME, Conspiracy::Embezzlement)
        .cubes(RIVAL, [0, 0, 0, 0, 0, 5])
        .cards(RIVAL, [Conspirator1])
        .astarte(RIVAL, 7)
        .coins(RIVAL, 3);
    let blackmailed = scenario.clone().play("trigger blackmail");
    assert_eq!(blackmailed.treasuries(), [50 + 2, 1]);

    let embezzled = scenario.play("trigger embezzlement");
    assert_eq!(embezzled.funds(RIVAL), 7);
    let recruited = embezzled.play("discard altar, build conspirator-2");
    assert_eq!(recruited.funds(RIVAL), 6);
}

#[test]
fn zeus_can_discard_a_senator_and_hades_revive_it() {
    let revived = Scenario::new("pantheon+agora", Age::II)
        .in_pantheon(Divinity::Zeus)
        .in_pantheon(Divinity::Hades)
        .with_card(0, Conspirator1)
        .play("activate zeus, smite 0, activate hades, revive conspirator-1");

    assert_eq!(revived.seat(), RIVAL);
    assert_eq!(revived.choice(), Choice::PlaceCubeOrConspire);
}

#[test]
fn knossos_built_again_repeats_its_effects_but_not_that_of_its_pick() {
    let again = Scenario::new("pantheon+agora", Age::II)
        .in_pantheon(Divinity::Anubis)
        .play("wonder knossos altar, place 6, skip, activate anubis, unbuild knossos")
        .play("wonder knossos baths, place 6, skip");

    assert_eq!(again.due(), (RIVAL, Phase::Turn));
    assert_eq!(again.senate.cubes_placed(ME), 2);
}
