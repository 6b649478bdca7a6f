//! Symbols, pairs and the science victory.

use super::prelude::*;

fn about_to_pair() -> Position {
    Position::new().cards(ME, [Scriptorium])
}

fn with_five_symbols() -> Position {
    let cards = [Scriptorium, Pharmacist, Workshop, Apothecary, Academy];
    Position::new().cards(ME, cards)
}

#[test]
fn a_pair_must_take_a_token_from_the_board_which_is_not_replaced() {
    let position = about_to_pair().board([Law, Philosophy]);
    let position = position.play(Build(Library));
    assert_eq!(position.due(), (ME, Phase::Token));
    assert_eq!(position.choices(), [Law, Philosophy].map(Move::Token));

    let position = position.play(Move::Token(Law));
    assert_eq!(position.city(ME).tokens(), Law);
    assert_eq!(Table::tokens(&position), Philosophy);
    assert_eq!(position.due(), (RIVAL, Phase::Turn));
}

#[test]
fn the_last_token_is_still_a_move() {
    let position = about_to_pair().board([Law]).play(Build(Library));
    assert_eq!(position.choices(), [Move::Token(Law)]);
}

#[test]
fn the_opponents_symbol_makes_no_pair() {
    let position = Position::new().cards(RIVAL, [Scriptorium]);
    assert_eq!(position.play(Build(Library)).due(), (RIVAL, Phase::Turn));
}

#[test]
fn a_pair_with_no_token_on_the_board_earns_nothing() {
    let position = about_to_pair().board([]).play(Build(Library));
    assert_eq!(position.due(), (RIVAL, Phase::Turn));
    assert!(position.city(ME).tokens().is_empty());
}

#[test]
fn six_different_symbols_win_at_once() {
    let position = with_five_symbols().play(Build(University));
    assert_eq!(position.result(), Some((Some(ME), Victory::Science)));
}

#[test]
fn a_pair_counts_as_one_symbol() {
    assert_eq!(with_five_symbols().play(Build(Library)).result(), None);
}

#[test]
fn law_is_a_seventh_symbol_that_makes_no_pair() {
    let position = about_to_pair().play(Build(Library));
    let position = position.play(Move::Token(Law));
    assert_eq!(position.city(ME).symbols().len(), 2);
    assert_eq!(position.due(), (RIVAL, Phase::Turn));
}

#[test]
fn law_as_the_sixth_symbol_wins_from_the_board_or_the_box() {
    let from_board = with_five_symbols().play(Build(Library));
    let from_box = with_five_symbols()
        .board([])
        .boxed([Law, Theology, Strategy, Economy, Masonry])
        .raise(GreatLibrary);
    for position in [from_board, from_box] {
        let position = position.play(Move::Token(Law));
        assert_eq!(position.result(), Some((Some(ME), Victory::Science)));
    }
}

#[test]
fn a_revived_card_can_win_by_science() {
    let position = with_five_symbols().discarded([University]);
    let position = position.raise(Mausoleum).play(Revive(University));
    assert_eq!(position.result(), Some((Some(ME), Victory::Science)));
}
