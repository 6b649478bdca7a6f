//! Prices: production, trade, chains, and the tokens that change them.

use super::prelude::*;

#[test]
fn a_missing_unit_costs_two_coins_on_top_of_the_printed_coins() {
    assert_eq!(Position::new().price(Aqueduct), 3 * 2);
    assert_eq!(Position::new().price(Forum), 3 + 2);
}

#[test]
fn production_is_never_used_up() {
    let position = Position::new().cards(ME, [ShelfQuarry]).play(Build(Walls));
    assert_eq!(position.purses(), [7, 7]);
    assert_eq!(position.price(Aqueduct), 2);
}

#[test]
fn each_unit_that_the_opponent_produces_adds_a_coin_to_every_unit_bought() {
    let position = Position::new().cards(RIVAL, [ShelfQuarry]);
    assert_eq!(position.price(Baths), 4);
    assert_eq!(position.price(Aqueduct), 3 * 4);
    assert_eq!(position.cards(RIVAL, [Quarry]).price(Baths), 5);
}

#[test]
fn the_opponents_either_or_producers_raise_no_price() {
    let position = Position::new()
        .cards(RIVAL, [Caravansery, Forum])
        .built(RIVAL, [GreatLighthouse, Piraeus]);
    assert_eq!(position.price(Palace), 5 * 2);
}

#[test]
fn a_reserve_or_the_customs_house_makes_every_unit_cost_one() {
    let position = Position::new()
        .cards(ME, [StoneReserve, CustomsHouse])
        .cards(RIVAL, [ShelfQuarry, Quarry, Press, Glassworks]);
    assert_eq!(position.price(Obelisk), 3);
    assert_eq!(position.wonder_price(Pyramids), 4);
}

#[test]
fn an_either_or_producer_chooses_one_unit_afresh_for_each_build() {
    let position = Position::new().cards(ME, [Caravansery]).play(Build(Baths));
    assert_eq!(position.purses(), [7, 7]);
    assert_eq!([Stable, Garrison].map(|card| position.price(card)), [0, 0]);
    assert_eq!([Walls, Workshop].map(|card| position.price(card)), [2, 2]);
}

#[test]
fn either_or_producers_stack() {
    let position = Position::new()
        .cards(ME, [Caravansery, Forum])
        .built(ME, [GreatLighthouse, Piraeus]);
    assert_eq!(position.wonder_price(TempleOfArtemis), 0);
}

#[test]
fn an_either_or_producer_supplies_the_dearest_unit() {
    let position = Position::new()
        .cards(ME, [Caravansery])
        .cards(RIVAL, [Sawmill]);
    assert_eq!(position.price(Rostrum), 2);
}

#[test]
fn masonry_waives_the_two_dearest_units_of_blue_cards_only() {
    let position = Position::new()
        .tokens(ME, [Masonry])
        .cards(RIVAL, [Sawmill]);
    assert_eq!(position.price(Courthouse), 2);
    assert_eq!(position.price(Walls), 4);
    assert_eq!(position.wonder_price(Pyramids), 8);
}

#[test]
fn architecture_waives_two_units_of_wonders_only() {
    let position = Position::new().tokens(ME, [Architecture]);
    assert_eq!(position.wonder_price(Pyramids), 4);
    assert_eq!(position.price(Aqueduct), 6);
}

#[test]
fn either_or_producers_choose_before_the_discount() {
    // Waiving both glass units first would leave the Forum nothing to supply, and cost 6.
    let position = Position::new()
        .tokens(ME, [Masonry])
        .cards(ME, [Forum])
        .cards(RIVAL, [Glassworks]);
    assert_eq!(position.price(Palace), 4);
}

#[test]
fn an_unused_discount_is_lost_and_never_touches_coins() {
    let position = Position::new().tokens(ME, [Masonry, Architecture]);
    assert_eq!(position.price(Pretorium), 8);
    let position = position.play(Build(Baths));
    assert_eq!(position.purses(), [7, 7]);
    assert_eq!(position.price(Obelisk), 2);
}

#[test]
fn a_chain_waives_the_whole_cost_and_cannot_be_declined() {
    let mut position = Position::new().cards(ME, [Garrison]);
    let events = position.try_play(Build(Barracks)).unwrap();
    let built = Event::Built {
        seat: ME,
        card: Barracks,
        paid: 0,
        chain: Some(Garrison),
    };
    assert_eq!((events[0], position.purses()), (built, [7, 7]));
}

#[test]
fn a_chain_needs_the_earlier_card_in_the_own_city() {
    let discarded = Position::new().play(Discard(Baths));
    let spent = Position::new().coins(ME, 8);
    let spent = spent.play(Move::Wonder(Pyramids, Baths));
    let rivals = Position::new().cards(RIVAL, [Baths]);
    for position in [discarded, spent, rivals] {
        assert_eq!(position.price(Aqueduct), 6);
    }
}

#[test]
fn a_revived_card_starts_its_chain() {
    let position = Position::new().discarded([Baths]).raise(Mausoleum);
    assert_eq!(position.play(Revive(Baths)).price(Aqueduct), 0);
}

#[test]
fn the_coins_that_a_build_yields_cannot_pay_for_it() {
    let mut position = Position::new().coins(ME, 7);
    let refused = position.try_play(Move::Wonder(TempleOfArtemis, Altar));
    assert_eq!(refused, Err(IllegalMove::TooDear { price: 8, coins: 7 }));
}

#[test]
fn the_last_coin_may_be_paid() {
    let position = Position::new().coins(ME, 2).play(Build(Baths));
    assert_eq!(position.purses(), [0, 7]);
}

fn against_economy() -> Position {
    Position::new().tokens(RIVAL, [Economy]).coins(RIVAL, 0)
}

#[test]
fn economy_receives_the_trade_price_but_no_printed_coins() {
    assert_eq!(against_economy().play(Build(Forum)).purses(), [2, 2]);
    assert_eq!(against_economy().play(Build(Sawmill)).purses(), [5, 0]);
}

#[test]
fn economy_receives_what_is_paid_for_a_wonder_after_every_discount() {
    let position = against_economy()
        .tokens(ME, [Architecture])
        .cards(ME, [StoneReserve]);
    assert_eq!(position.raise(Pyramids).purses()[RIVAL], 2);
}

#[test]
fn economy_receives_nothing_from_a_chain_a_revived_card_or_looting() {
    let chained = against_economy().cards(ME, [Baths]).play(Build(Aqueduct));
    assert_eq!(chained.purses(), [7, 0]);

    let reviving = against_economy().discarded([Palace]).raise(Mausoleum);
    let before = reviving.purses();
    assert_eq!(reviving.play(Revive(Palace)).purses(), before);

    let looting = against_economy().advanced(RIVAL, 2).turn_of(RIVAL);
    assert_eq!(looting.play(Build(GuardTower)).purses(), [5, 0]);
}

#[test]
fn economy_is_paid_before_its_owner_loses_coins() {
    let looted = against_economy().advanced(ME, 1).play(Build(Walls));
    assert_eq!(looted.purses()[RIVAL], 4 - 2);
    assert_eq!(against_economy().raise(AppianWay).purses()[RIVAL], 10 - 3);
}

fn with_urbanism() -> Position {
    Position::new().tokens(ME, [Urbanism]).coins(ME, 0)
}

#[test]
fn urbanism_pays_four_for_a_chain_even_when_production_would_do() {
    let position = with_urbanism().cards(ME, [Theater, Brickyard]);
    assert_eq!(position.play(Build(Statue)).purses(), [4, 7]);
}

#[test]
fn urbanism_pays_nothing_for_a_card_that_is_merely_free_or_revived() {
    assert_eq!(with_urbanism().play(Build(Altar)).purses(), [0, 7]);
    let reviving = with_urbanism().cards(ME, [Theater]).discarded([Statue]);
    let revived = reviving.raise(Mausoleum).play(Revive(Statue));
    assert_eq!(revived.purses(), [0, 7]);
}

#[test]
fn urbanism_does_not_pay_for_the_chain_that_earned_it() {
    let position = Position::new()
        .coins(ME, 0)
        .cards(ME, [Scriptorium])
        .play(Build(Library))
        .play(Move::Token(Urbanism));
    assert_eq!(position.purses(), [6, 7]);
}
