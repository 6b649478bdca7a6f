//! Shields, looting and the military victory.

use super::prelude::*;

#[test]
fn shields_push_the_pawn_towards_the_opponent() {
    let position = Position::new().play(Build(GuardTower));
    assert_eq!(position.pawn(), 1);
    assert_eq!(position.play(Build(Walls)).pawn(), -1);
}

#[test]
fn strategy_adds_a_shield_to_later_red_cards_however_they_are_built() {
    let position = Position::new().tokens(ME, [Strategy]);
    assert_eq!(position.clone().play(Build(GuardTower)).pawn(), 2);

    let chained = position.clone().cards(ME, [Garrison]).play(Build(Barracks));
    assert_eq!(chained.pawn(), 2);

    let reviving = position.discarded([Walls]).raise(Mausoleum);
    assert_eq!(reviving.play(Revive(Walls)).pawn(), 3);
}

#[test]
fn strategy_adds_nothing_to_wonders_or_earlier_cards() {
    let position = Position::new().tokens(ME, [Strategy]);
    assert_eq!(position.raise(Colossus).pawn(), 2);

    let position = Position::new().cards(ME, [Walls]).raise(GreatLibrary);
    assert_eq!(position.play(Move::Token(Strategy)).pawn(), 0);
}

#[test]
fn the_third_space_loots_two_coins_and_the_sixth_five() {
    let rivals_coins_at = |space: u8| {
        let position = Position::new().advanced(ME, space - 1);
        position.play(Build(GuardTower)).purses()[RIVAL]
    };
    assert_eq!([2, 3, 4, 5, 6, 7].map(rivals_coins_at), [7, 5, 7, 7, 2, 7]);
}

#[test]
fn coming_back_into_a_zone_loots_nothing() {
    let position = Position::new().advanced(ME, 3).advanced(RIVAL, 1);
    assert_eq!(position.play(Build(GuardTower)).purses(), [7, 7]);
}

#[test]
fn each_side_has_its_own_looting_tokens() {
    let position = Position::new().advanced(ME, 6).advanced(RIVAL, 8);
    let position = position.turn_of(RIVAL).play(Build(GuardTower));
    assert_eq!((position.pawn(), position.purses()), (-3, [5, 7]));
}

#[test]
fn crossing_both_thresholds_loots_seven_coins() {
    let position = Position::new()
        .tokens(ME, [Strategy])
        .coins(ME, 8)
        .coins(RIVAL, 10)
        .advanced(ME, 2);
    assert_eq!(position.play(Build(Pretorium)).purses(), [0, 3]);
}

#[test]
fn looting_leaves_no_debt() {
    let position = Position::new().coins(RIVAL, 1).advanced(ME, 5);
    let position = position.play(Build(GuardTower));
    assert_eq!(position.purses(), [7, 0]);
    assert_eq!(position.play(Discard(Altar)).purses(), [7, 2]);
}

#[test]
fn the_pawn_stops_at_the_capital_and_wins_at_once() {
    for (seat, capital) in [(ME, 9), (RIVAL, -9)] {
        let position = Position::new().advanced(seat, 8).turn_of(seat);
        let mut position = position.play(Build(Walls));
        assert_eq!(position.pawn(), capital);
        assert_eq!(position.result(), Some((Some(seat), Victory::Military)));
        let refused = position.try_play(Discard(Altar));
        assert_eq!(refused, Err(IllegalMove::GameOver));
    }
}

#[test]
fn a_wonder_that_reaches_the_capital_destroys_nothing() {
    for wonder in [StatueOfZeus, CircusMaximus] {
        let position = Position::new().cards(RIVAL, [Quarry, Press]);
        let position = position.advanced(ME, 8).raise(wonder);
        assert_eq!(position.result(), Some((Some(ME), Victory::Military)));
        assert_eq!(position.city(RIVAL).cards(), Quarry | Press);
    }
}
