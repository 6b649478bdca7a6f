//! Setup and the wonder draft.

use super::prelude::*;

#[test]
fn a_game_opens_with_seven_coins_each_five_tokens_and_a_centred_pawn() {
    let game = Game::new(Deal::shuffled(1));
    let table = game.table();
    assert_eq!(Seat::BOTH.map(|seat| table.city(seat).coins()), [7, 7]);
    assert_eq!(table.tokens().len(), 5);
    assert_eq!(table.track().pawn(), 0);
}

#[test]
fn the_draft_goes_one_two_one_and_then_the_other_way_round() {
    let game = drafted(Deal::shuffled(1));
    let pickers: Vec<u8> = game.steps().iter().map(|step| step.seat as u8).collect();
    assert_eq!(pickers, [0, 1, 1, 0, 1, 0, 0, 1]);
    for seat in Seat::BOTH {
        assert_eq!(game.table().unbuilt_wonders(seat).len(), 4);
    }
}

#[test]
fn the_first_seat_begins_age_one() {
    let table = *drafted(Deal::shuffled(1)).table();
    assert_eq!((table.seat(), table.phase()), (Seat::First, Phase::Turn));
    assert_eq!(table.structure().occupied().len(), 20);
}

#[test]
fn only_a_wonder_on_offer_can_be_picked() {
    let mut game = Game::new(Deal::shuffled(1));
    let [first, .., of_round_two] = game.deal().wonders;
    assert_eq!(game.play(Pick(of_round_two)), Err(IllegalMove::NotOffered));
    game.play(Pick(first)).unwrap();
    assert_eq!(game.play(Pick(first)), Err(IllegalMove::NotOffered));
}
