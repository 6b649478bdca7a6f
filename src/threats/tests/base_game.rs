//! Each way in which a move can hand over the game, and each way in which it only seems to.

use super::*;
use crate::rules::tests::prelude::*;

fn threat(position: &Position, mv: Move) -> Option<Threat> {
    Lookout::new(&position.view()).threat(mv.into())
}

fn besieged(spaces: u8) -> Position {
    Position::new().advanced(RIVAL, spaces).coins(RIVAL, 20)
}

fn outstudied() -> Position {
    Position::new().cards(RIVAL, FIVE_SYMBOLS).coins(RIVAL, 20)
}

#[test]
fn leaving_the_winning_card_is_warned_of_and_taking_it_is_not() {
    let position = besieged(7).free([Walls, Tavern]);
    assert_eq!(
        threat(&position, Build(Tavern)),
        military(Means::Card(Walls))
    );
    assert_eq!(threat(&position, Discard(Walls)), None);
    assert_eq!(
        threat(&besieged(6).free([Walls, Tavern]), Build(Tavern)),
        None
    );
}

#[test]
fn strategy_adds_its_shield() {
    let position = besieged(6).tokens(RIVAL, [Strategy]).free([Walls, Tavern]);
    assert_eq!(
        threat(&position, Build(Tavern)),
        military(Means::Card(Walls))
    );
}

#[test]
fn pushing_the_pawn_back_is_a_defence() {
    let position = besieged(7).free([Walls, GuardTower]);
    assert_eq!(threat(&position, Build(GuardTower)), None);
    assert!(threat(&position, Discard(GuardTower)).is_some());
}

#[test]
fn a_wonder_with_shields_wins_with_any_card() {
    let position = besieged(7).unbuilt(RIVAL, [Colossus]).free([Tavern]);
    assert_eq!(
        threat(&position, Build(Tavern)),
        military(Means::Wonder(Colossus))
    );
}

#[test]
fn prices_and_coins_are_those_after_the_move() {
    let position = besieged(7).coins(RIVAL, 4).free([Walls, StonePit]);
    assert!(threat(&position, Discard(StonePit)).is_some());
    assert_eq!(threat(&position, Build(StonePit)), None);

    let position = besieged(7).coins(RIVAL, 2).tokens(RIVAL, [Economy]);
    let position = position.free([Walls, Baths]);
    assert_eq!(threat(&position, Discard(Baths)), None);
    assert!(threat(&position, Build(Baths)).is_some());
}

#[test]
fn a_card_that_the_move_frees_counts_only_if_it_is_face_up() {
    let position = besieged(8).free([Tavern, Brewery]).opened_at_the_left();
    // Whatever lies face down there would win, but nobody can see it.
    let red = position.unseen(Back::Age(Age::I)) & Colour::Red.cards();
    assert!(!red.is_empty());
    let position = position.unseen_only(red);
    assert_eq!(threat(&position, Build(Tavern)), None);

    let position = position.under_the_first(Walls);
    assert_eq!(
        threat(&position, Build(Tavern)),
        military(Means::Card(Walls))
    );
    assert_eq!(threat(&position, Build(Altar)), None);
}

#[test]
fn a_sixth_symbol_is_warned_of() {
    let position = outstudied().free([University, Tavern]);
    assert_eq!(
        threat(&position, Build(Tavern)),
        science(Means::Card(University))
    );
}

#[test]
fn a_pair_wins_only_while_law_is_on_the_board() {
    let position = outstudied().free([Library, Tavern]);
    assert_eq!(
        threat(&position, Build(Tavern)),
        science(Means::Card(Library))
    );
    assert_eq!(threat(&position.board([Urbanism]), Build(Tavern)), None);
}

#[test]
fn the_mausoleum_wins_with_the_card_just_discarded() {
    let position = outstudied().unbuilt(RIVAL, [Mausoleum]).free([University]);
    assert_eq!(
        threat(&position, Discard(University)),
        science(Means::Wonder(Mausoleum))
    );
    assert_eq!(threat(&position, Build(University)), None);
}

#[test]
fn the_great_library_threatens_only_while_law_is_in_the_box() {
    let position = outstudied().unbuilt(RIVAL, [GreatLibrary]).free([Tavern]);
    assert_eq!(threat(&position, Build(Tavern)), None);
    let position = position.board([Urbanism]);
    assert_eq!(
        threat(&position, Build(Tavern)),
        with_luck(science(Means::Wonder(GreatLibrary)))
    );
}

#[test]
fn an_extra_turn_hands_nothing_over() {
    let position = besieged(7).unbuilt(ME, [Sphinx, Pyramids]).coins(ME, 20);
    let position = position.free([Walls, Tavern]);
    assert_eq!(threat(&position, Move::Wonder(Sphinx, Tavern)), None);
    assert!(threat(&position, Move::Wonder(Pyramids, Tavern)).is_some());
}

#[test]
fn the_opponents_extra_turn_can_dig_out_a_card_or_pay_for_it() {
    let buried = besieged(7).free([Tavern, Brewery]).opened_at_the_left();
    let buried = buried.under_the_first(Walls);
    assert_eq!(threat(&buried, Build(Altar)), None);
    assert_eq!(
        threat(&buried.unbuilt(RIVAL, [Sphinx]), Build(Altar)),
        in_extra_turns(military(Means::Wonder(Sphinx)))
    );

    let poor = besieged(6).coins(RIVAL, 6).cards(RIVAL, [Quarry]);
    let poor = poor.unbuilt(RIVAL, [TempleOfArtemis]).free([Pretorium]);
    assert_eq!(
        threat(&poor, Build(Altar)),
        in_extra_turns(military(Means::Wonder(TempleOfArtemis)))
    );
}

#[test]
fn a_win_that_takes_two_extra_turns_is_warned_of() {
    // Each wonder pays for the next step, and neither alone pays for the Pretorium's 8 coins.
    let poor = besieged(6).coins(RIVAL, 0).free([Pretorium]);
    let poor = poor.cards(RIVAL, [Sawmill, Brickyard, ShelfQuarry, Glassworks, Press]);
    for one in [HangingGardens, AppianWay] {
        assert_eq!(
            threat(&poor.clone().unbuilt(RIVAL, [one]), Build(Altar)),
            None
        );
    }
    assert_eq!(
        threat(
            &poor.unbuilt(RIVAL, [HangingGardens, AppianWay]),
            Build(Altar)
        ),
        in_extra_turns(military(Means::Wonder(AppianWay)))
    );
}

#[test]
fn an_extra_turn_that_follows_a_wonders_choice_is_followed() {
    let position = besieged(6)
        .tokens(RIVAL, [Theology])
        .unbuilt(RIVAL, [Mausoleum]);
    let position = position.free([Walls]);
    assert_eq!(threat(&position, Build(Altar)), None);
    assert_eq!(
        threat(&position.discarded([Stable]), Build(Altar)),
        in_extra_turns(military(Means::Wonder(Mausoleum)))
    );
}

#[test]
fn a_choice_with_a_way_out_is_warned_of_only_when_it_is_made() {
    let position = besieged(7).unbuilt(ME, [Mausoleum]).coins(ME, 20);
    let position = position.free([Walls, Tavern]).discarded([Brewery]);
    let mausoleum = Move::Wonder(Mausoleum, Tavern);
    assert!(threat(&position, mausoleum).is_some());

    let position = position.discarded([Stable]);
    assert_eq!(threat(&position, mausoleum), None);
    let position = position.play(mausoleum);
    assert_eq!(threat(&position, Revive(Stable)), None);
    assert!(threat(&position, Revive(Brewery)).is_some());
}

#[test]
fn whoever_is_behind_may_begin_the_next_age_and_is_warned_against_declining() {
    let position = besieged(7).unbuilt(RIVAL, [Colossus]).last_card_of(Age::I);
    let position = position.free([Tavern]);
    assert_eq!(threat(&position, Build(Tavern)), None);
    let position = position.play(Build(Tavern));
    assert_eq!(threat(&position, Start(ME)), None);
    assert!(threat(&position, Start(RIVAL)).is_some());
}

#[test]
fn both_seats_get_the_same_warning() {
    let position = Position::new().advanced(ME, 7).turn_of(RIVAL);
    let position = position.free([Walls, Tavern]);
    assert_eq!(
        threat(&position, Build(Tavern)),
        military(Means::Card(Walls))
    );
}
