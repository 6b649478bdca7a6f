//! Taking a card: building it, discarding it or spending it on a wonder.

use super::prelude::*;

#[test]
fn building_pays_the_price_adds_the_card_and_hands_over() {
    let after = Position::new().play(Build(Palisade));
    assert_eq!(after.purses(), [5, 7]);
    assert_eq!(after.city(ME).cards(), Palisade);
    assert_eq!(after.due(), (RIVAL, Phase::Turn));
}

#[test]
fn a_discard_gains_two_coins_and_one_for_each_own_yellow_card() {
    let after = Position::new()
        .cards(ME, [Tavern, Forum])
        .cards(RIVAL, [Brewery])
        .play(Discard(Baths));
    assert_eq!(after.purses(), [11, 7]);
    assert_eq!(after.discards(), Baths);
}

#[test]
fn a_discarded_yellow_card_does_not_count_itself() {
    assert_eq!(Position::new().play(Discard(Tavern)).purses(), [9, 7]);
}

#[test]
fn a_player_with_no_coins_can_always_discard() {
    let choices = Position::new().coins(ME, 0).choices();
    let discards = choices.iter().filter(|mv| matches!(mv, Discard(_)));
    assert_eq!(discards.count(), 6);
}

#[test]
fn a_card_spent_on_a_wonder_costs_nothing_does_nothing_and_is_gone() {
    let after = Position::new()
        .coins(ME, 8)
        .play(Move::Wonder(Pyramids, Pretorium));
    assert_eq!((after.purses(), after.pawn()), ([0, 7], 0));
    assert_eq!(after.city(ME).built_wonders(), Pyramids);
    assert!(after.city(ME).cards().is_empty() && after.discards().is_empty());
}

#[test]
fn only_an_own_unbuilt_wonder_can_be_built() {
    let mut position = Position::new()
        .coins(ME, 20)
        .built(ME, [Sphinx])
        .unbuilt(RIVAL, [Pyramids]);
    for wonder in [Sphinx, Pyramids] {
        let refused = position.try_play(Move::Wonder(wonder, Altar));
        assert_eq!(refused, Err(IllegalMove::NotBuildable(wonder)));
    }
}

#[test]
fn a_covered_card_cannot_be_taken() {
    let mut game = drafted(Deal::shuffled(1));
    let top = game.deal().ages[0].clone()[0];
    assert_eq!(game.play(Discard(top)), Err(IllegalMove::NotFree(top)));
}

#[test]
fn a_card_is_freed_and_turned_up_when_both_its_coverers_have_gone() {
    let mut game = drafted(Deal::shuffled(1));
    let cards = game.deal().ages[0].clone();
    let (below, left, right) = (cards[9], cards[14], cards[15]);
    game.play(Discard(left)).unwrap();
    assert!(game.table().unseen(Back::Age(Age::I)).contains(below));
    game.play(Discard(right)).unwrap();
    assert!(game.state().legal_moves().contains(&Discard(below)));
}

#[test]
fn a_move_of_the_wrong_kind_is_refused_and_changes_nothing() {
    let mut game = drafted(Deal::shuffled(1));
    let before = game.clone();
    let refused = game.play(Start(ME));
    assert_eq!(refused, Err(IllegalMove::WrongPhase(Phase::Turn)));
    assert_eq!(game, before);
}

#[test]
fn some_cards_and_tokens_give_coins_at_once() {
    assert_eq!(Position::new().play(Build(Tavern)).purses(), [11, 7]);
    assert_eq!(Position::new().play(Build(Brewery)).purses(), [13, 7]);
    for token in [Agriculture, Urbanism] {
        let paired = Position::new()
            .cards(ME, [Scriptorium])
            .play(Build(Library));
        assert_eq!(paired.play(Move::Token(token)).purses(), [13, 7]);
    }
}

/// The coins that building the card brings, apart from its price.
fn income(position: Position, card: Card) -> u16 {
    let price = position.price(card);
    position.coins(ME, price).play(Build(card)).purses()[ME]
}

#[test]
fn the_lighthouse_counts_itself() {
    assert_eq!(income(Position::new().cards(ME, [Tavern]), Lighthouse), 2);
}

#[test]
fn the_arena_counts_own_built_wonders() {
    let position = Position::new()
        .built(ME, [Sphinx, Pyramids])
        .unbuilt(ME, [Colossus])
        .built(RIVAL, [Piraeus, Mausoleum, AppianWay]);
    assert_eq!(income(position, Arena), 4);
}

#[test]
fn the_port_the_chamber_and_the_armory_count_own_cards_and_not_units() {
    let position = Position::new()
        .cards(ME, [Sawmill, Quarry, Press, Walls])
        .cards(RIVAL, [Glassworks, DryingRoom, Stable, Garrison]);
    assert_eq!(income(position.clone(), Port), 4);
    assert_eq!(income(position.clone(), ChamberOfCommerce), 3);
    assert_eq!(income(position, Armory), 1);
}

#[test]
fn a_guild_pays_for_whichever_city_has_more() {
    let position = Position::new()
        .cards(ME, [Altar, Stable, Garrison, Tavern])
        .cards(RIVAL, [Theater, Baths, Statue, Walls, Workshop, School]);
    assert_eq!(income(position.clone(), MagistratesGuild), 3);
    assert_eq!(income(position.clone(), TacticiansGuild), 2);
    assert_eq!(income(position.clone(), ScientistsGuild), 2);
    assert_eq!(income(position, MerchantsGuild), 1);
}

#[test]
fn shipowners_count_brown_and_grey_in_a_single_city() {
    let position = Position::new()
        .cards(ME, [Quarry, ClayPool, Sawmill])
        .cards(RIVAL, [Press, Glassworks]);
    assert_eq!(income(position, ShipownersGuild), 3);
}

#[test]
fn builders_and_moneylenders_give_no_coins() {
    let position = Position::new().built(ME, [Sphinx]).coins(RIVAL, 30);
    assert_eq!(income(position.clone(), BuildersGuild), 0);
    assert_eq!(income(position, MoneylendersGuild), 0);
}
