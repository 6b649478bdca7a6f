//! The wonders' effects, their choices, extra turns and the limit of seven.

use super::prelude::*;
use crate::rules::RuleSet;

#[test]
fn five_wonders_give_an_extra_turn() {
    let moves_again = |&wonder: &Wonder| Position::new().raise(wonder).due() == (ME, Phase::Turn);
    let wonders: EnumSet<Wonder> = RuleSet::BASE.wonders().iter().filter(moves_again).collect();
    let expected = AppianWay | HangingGardens | Piraeus | Sphinx | TempleOfArtemis;
    assert_eq!(wonders, expected);
}

#[test]
fn the_temple_and_the_gardens_give_coins() {
    assert_eq!(Position::new().raise(TempleOfArtemis).purses(), [19, 7]);
    assert_eq!(Position::new().raise(HangingGardens).purses(), [13, 7]);
}

#[test]
fn the_appian_way_gains_three_however_little_the_opponent_loses() {
    assert_eq!(Position::new().raise(AppianWay).purses(), [10, 4]);
    let position = Position::new().coins(RIVAL, 1).raise(AppianWay);
    assert_eq!(position.purses(), [10, 0]);
}

#[test]
fn the_seventh_wonder_has_its_effect_and_the_eighth_is_lost_whoever_holds_it() {
    let five = Position::new()
        .built(ME, [Sphinx, Piraeus])
        .built(RIVAL, [AppianWay, Mausoleum, GreatLibrary]);
    for (holder, other) in [(ME, RIVAL), (RIVAL, ME)] {
        let six = five.clone().built(other, [HangingGardens]);
        let seven = six.unbuilt(holder, [Pyramids]).raise(Colossus);
        assert_eq!((seven.pawn(), seven.lost_wonder()), (2, Some(Pyramids)));

        let mut rich = seven.coins(holder, 30).turn_of(holder);
        let refused = rich.try_play(Move::Wonder(Pyramids, Altar));
        assert_eq!(refused, Err(IllegalMove::NotBuildable(Pyramids)));
    }
}

#[test]
fn theology_gives_one_extra_turn_and_never_two() {
    for wonder in [Pyramids, Sphinx] {
        let position = Position::new().tokens(ME, [Theology]).raise(wonder);
        assert_eq!(position.due(), (ME, Phase::Turn));
        assert_eq!(position.play(Discard(Baths)).due(), (RIVAL, Phase::Turn));
    }
}

#[test]
fn theology_does_not_apply_to_the_wonder_that_brings_it() {
    let through_library = Position::new().raise(GreatLibrary);
    let through_mausoleum = Position::new()
        .board([Theology])
        .cards(ME, [Scriptorium])
        .discarded([Library])
        .raise(Mausoleum)
        .play(Revive(Library));
    for position in [through_library, through_mausoleum] {
        let position = position.play(Move::Token(Theology));
        assert_eq!(position.due(), (RIVAL, Phase::Turn));
    }
}

#[test]
fn an_extra_turn_comes_after_the_wonders_choices() {
    let position = Position::new()
        .tokens(ME, [Theology])
        .cards(ME, [Scriptorium])
        .discarded([Library])
        .raise(Mausoleum);
    assert_eq!(position.due(), (ME, Phase::Revive));
    let position = position.play(Revive(Library));
    assert_eq!(position.due(), (ME, Phase::Token));
    assert_eq!(position.play(Move::Token(Law)).due(), (ME, Phase::Turn));
}

#[test]
fn an_extra_turn_is_a_whole_turn_that_may_earn_another() {
    let position = Position::new().raise(Sphinx).raise(Piraeus);
    assert_eq!(position.due(), (ME, Phase::Turn));
    assert_eq!(position.play(Build(Tavern)).due(), (RIVAL, Phase::Turn));
}

#[test]
fn the_great_library_offers_three_tokens_of_the_box_and_leaves_the_board_alone() {
    let before = Position::new().boxed([Economy, Masonry, Strategy, Theology, Architecture]);
    let position = before.clone().raise(GreatLibrary);
    assert_eq!(position.due(), (ME, Phase::Library));
    let drawn = [Economy, Masonry, Strategy].map(Move::Token);
    assert_eq!(position.choices(), drawn);

    let position = position.play(Move::Token(Masonry));
    assert_eq!(position.city(ME).tokens(), Masonry);
    assert_eq!(Table::tokens(&position), Table::tokens(&before));
}

#[test]
fn the_mausoleum_offers_discarded_and_destroyed_cards_but_none_spent_on_wonders() {
    let position = Position::new()
        .cards(ME, [Quarry])
        .play(Discard(Palace))
        .play(Discard(Baths))
        .play(Build(Tavern))
        .raise(StatueOfZeus)
        .play(Destroy(Quarry))
        .raise(Mausoleum);
    assert_eq!(position.choices(), [Quarry, Baths, Palace].map(Revive));
}

#[test]
fn the_discard_pile_lasts_from_age_to_age() {
    let position = Position::new().last_card_of(Age::I).play(Discard(Baths));
    let position = position.play(Start(ME)).raise(Mausoleum);
    assert_eq!(position.choices(), [Revive(Baths)]);
}

#[test]
fn a_revived_card_is_free_leaves_the_pile_and_counts_as_of_now() {
    let position = Position::new()
        .discarded([Port])
        .cards(ME, [Quarry, Sawmill])
        .raise(Mausoleum)
        .play(Revive(Port));
    assert_eq!(position.purses(), [7 + 4, 7]);
    assert!(position.city(ME).cards().contains(Port) && position.discards().is_empty());
}

#[test]
fn a_revived_card_can_win_by_arms() {
    let position = Position::new().advanced(ME, 7).discarded([Walls]);
    let position = position.raise(Mausoleum).play(Revive(Walls));
    assert_eq!(position.result(), Some((Some(ME), Victory::Military)));
}

#[test]
fn a_wonder_with_nothing_to_revive_or_destroy_raises_no_choice() {
    for wonder in [Mausoleum, StatueOfZeus, CircusMaximus] {
        let position = Position::new().cards(ME, [Quarry, Press]);
        let position = position.cards(RIVAL, [Forum, Caravansery]).raise(wonder);
        assert_eq!(position.due(), (RIVAL, Phase::Turn));
    }
}

#[test]
fn zeus_must_destroy_a_brown_card_and_the_circus_a_grey_one() {
    let position = Position::new().cards(RIVAL, [Quarry, Sawmill, Press, Baths]);
    let zeus = position.clone().raise(StatueOfZeus);
    assert_eq!(zeus.choices(), [Quarry, Sawmill].map(Destroy));
    assert_eq!(position.raise(CircusMaximus).choices(), [Destroy(Press)]);
}

#[test]
fn a_destroyed_card_stops_producing_raising_prices_and_counting() {
    let position = Position::new()
        .cards(RIVAL, [ShelfQuarry, ShipownersGuild])
        .raise(StatueOfZeus)
        .play(Destroy(ShelfQuarry));
    assert_eq!(position.city(RIVAL).card_bill(Baths).total(), 2);
    assert_eq!(position.price(Baths), 2);
    assert_eq!(position.score(RIVAL).guilds, 0);
}

#[test]
fn no_choice_can_be_declined() {
    let ready = Position::new()
        .cards(ME, [Scriptorium])
        .cards(RIVAL, [Quarry])
        .discarded([Baths]);
    let by_wonder = [StatueOfZeus, Mausoleum, GreatLibrary].map(|w| ready.clone().raise(w));
    for mut position in by_wonder.into_iter().chain([ready.play(Build(Library))]) {
        let refused = position.try_play(Discard(Tavern));
        assert_eq!(refused, Err(IllegalMove::WrongPhase(position.phase())));
    }
}
