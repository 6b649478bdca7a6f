//! The last card of an age, and who begins the next.

use super::prelude::*;

#[test]
fn the_player_who_is_behind_on_the_track_says_who_begins() {
    for (leader, chooser) in [(ME, RIVAL), (RIVAL, ME)] {
        let position = Position::new().advanced(leader, 1).last_card_of(Age::I);
        assert_eq!(position.play(Discard(Baths)).due(), (chooser, Phase::Start));
    }
}

#[test]
fn with_the_pawn_in_the_centre_whoever_took_the_last_card_chooses() {
    for last in Seat::BOTH {
        let position = Position::new().last_card_of(Age::II).turn_of(last);
        let position = position.play(Discard(Baths));
        assert_eq!(position.due(), (last, Phase::Start));
        for starter in Seat::BOTH {
            let begun = position.clone().play(Start(starter));
            assert_eq!(begun.due(), (starter, Phase::Turn));
        }
    }
}

#[test]
fn an_extra_turn_earned_with_an_ages_last_card_is_lost() {
    for age in [Age::I, Age::II] {
        let position = Position::new().advanced(ME, 1).last_card_of(age);
        let position = position.raise(Sphinx);
        assert_eq!(position.due(), (RIVAL, Phase::Start));
        let position = position.play(Start(ME)).play(Discard(Baths));
        assert_eq!(position.due(), (RIVAL, Phase::Turn));
    }
    let position = Position::new().last_card_of(Age::III).raise(Sphinx);
    assert_eq!(position.result(), Some((Some(ME), Victory::Points)));
}

#[test]
fn a_red_card_revived_with_the_last_card_moves_the_pawn_before_the_choice_of_starter() {
    let position = Position::new()
        .advanced(RIVAL, 1)
        .discarded([Walls])
        .last_card_of(Age::I)
        .raise(Mausoleum);
    assert_eq!(position.structure().age(), Age::I);
    assert_eq!(position.play(Revive(Walls)).due(), (RIVAL, Phase::Start));
}

#[test]
fn a_token_earned_with_the_games_last_card_is_scored() {
    let position = Position::new()
        .cards(ME, [Scriptorium])
        .cards(RIVAL, [Palace])
        .last_card_of(Age::III)
        .play(Build(Library));
    assert_eq!(position.result(), None);
    let position = position.play(Move::Token(Philosophy));
    assert_eq!(position.result(), Some((Some(ME), Victory::Points)));
}

#[test]
fn supremacy_on_the_games_last_card_beats_any_points() {
    let behind = Position::new().coins(RIVAL, 300).last_card_of(Age::III);
    let by_arms = behind.clone().advanced(ME, 8).play(Build(GuardTower));
    assert_eq!(by_arms.result(), Some((Some(ME), Victory::Military)));

    let five = [Scriptorium, Pharmacist, Workshop, Apothecary, Academy];
    let by_science = behind.cards(ME, five).play(Build(University));
    assert_eq!(by_science.result(), Some((Some(ME), Victory::Science)));
}
