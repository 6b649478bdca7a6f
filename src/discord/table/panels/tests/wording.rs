//! Whole panels, as a player reads them.

use super::*;
use crate::discord::table::panels::{card, confirm, hand, look, receipt};
use crate::discord::text::tests::transcript;
use crate::rules::tests::prelude::*;

/// Masonry, an either-or producer and trade all bear on the Palace, and the rival is about to win.
fn tense() -> State {
    let position = Position::new()
        .cards(ME, [LumberYard, Forum])
        .tokens(ME, [Masonry])
        .unbuilt(ME, [Sphinx, GreatLibrary])
        .cards(RIVAL, [ShelfQuarry])
        .advanced(RIVAL, 7)
        .free([Palace, Tavern, Walls, Pretorium])
        .opened_at_the_left()
        .under_the_first(Library);
    State::from(*position)
}

#[test]
fn a_cards_panel_explains_the_price_and_warns() {
    let state = tense();
    let context = deciding(&state, &[]);
    insta::assert_snapshot!("card_en", transcript(&card(&context, Palace)));
    let context = PanelContext {
        locale: Locale::closest("pl"),
        ..context
    };
    insta::assert_snapshot!("card_pl", transcript(&card(&context, Palace)));
}

#[test]
fn the_hand_and_the_text_board_of_a_late_game() {
    let game = Style::Random.positions(3).nth(56).unwrap();
    let context = deciding(game.state(), game.steps());
    insta::assert_snapshot!("text_board_en", transcript(&look(&context, Look::Text)));
    let context = PanelContext {
        locale: Locale::closest("pl"),
        ..context
    };
    insta::assert_snapshot!("hand_pl", transcript(&hand(&context)));
}

#[test]
fn a_card_that_has_gone_opens_the_hand() {
    let state = tense();
    let text = transcript(&card(&deciding(&state, &[]), Arena));
    assert!(text.starts_with("Arena is no longer available."));
    assert!(text.contains("# Your hand"));
}

#[test]
fn a_confirmation_commits_only_a_legal_move() {
    let state = tense();
    let context = PanelContext {
        confirm: true,
        ..deciding(&state, &[])
    };
    assert_eq!(playable(&confirm(&context, Build(Palace))), [Build(Palace)]);
    assert_eq!(playable(&confirm(&context, Build(Pretorium))), []);
}

#[test]
fn a_finished_turn_is_one_line_with_names_as_text() {
    let mut game = Game::new(Deal::shuffled(1));
    let wonder = game.table().offer()[0].unwrap();
    game.play(Pick(wonder)).unwrap();
    let context = PanelContext {
        names: ["*A*", "<@1>"],
        viewer: Some(Seat::First),
        ..deciding(game.state(), game.steps())
    };
    assert_eq!(
        transcript(&receipt(&context)),
        "✅ Move made. \\<@\u{200b}1\\> must pick a wonder."
    );
}
