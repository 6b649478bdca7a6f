//! Whole panels, as a player reads them.

use super::*;
use crate::discord::table::panels::{card, confirm, hand, look, receipt};
use crate::discord::text::tests::transcript;
use crate::rules::tests::prelude::*;

/// Masonry, an either-or producer and trade all bear on the Palace, and the rival is about to win.
fn tense() -> Seen {
    let position = Position::new()
        .cards(ME, [LumberYard, Forum])
        .tokens(ME, [Masonry])
        .unbuilt(ME, [Sphinx, GreatLibrary])
        .cards(RIVAL, [ShelfQuarry])
        .advanced(RIVAL, 7)
        .free([Palace, Tavern, Walls, Pretorium])
        .opened_at_the_left()
        .under_the_first(Library);
    Seen::of(position.view())
}

#[test]
fn a_cards_panel_explains_the_price_and_warns() {
    let seen = tense();
    let context = seen.context();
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
    let seen = Seen::by_mover(&game);
    let context = seen.context();
    insta::assert_snapshot!("text_board_en", transcript(&look(&context, Look::Text)));
    let context = PanelContext {
        locale: Locale::closest("pl"),
        ..context
    };
    insta::assert_snapshot!("hand_pl", transcript(&hand(&context)));
}

#[test]
fn a_card_that_has_gone_opens_the_hand() {
    let seen = tense();
    let text = transcript(&card(&seen.context(), Arena));
    assert!(text.starts_with("Arena is no longer available."));
    assert!(text.contains("# Your hand"));
}

#[test]
fn a_confirmation_commits_only_a_legal_move() {
    let seen = tense();
    let context = PanelContext {
        confirm: true,
        ..seen.context()
    };
    assert_eq!(
        playable(&confirm(&context, Build(Palace).into())),
        [Build(Palace).into()]
    );
    assert_eq!(playable(&confirm(&context, Build(Pretorium).into())), []);
}

#[test]
fn a_move_that_leaves_a_win_asks_first_unless_every_move_does() {
    let besieged = Position::new().advanced(RIVAL, 7).coins(RIVAL, 20);
    let seen = Seen::of(besieged.clone().free([Walls, Tavern]).view());
    let context = seen.context();
    assert_eq!(playable(&card(&context, Tavern)), []);
    assert!(playable(&card(&context, Walls)).contains(&Discard(Walls).into()));
    let warned = TableButton::Warn(context.id.parse().unwrap(), 0, Build(Tavern).into());
    assert!(taps_on(&card(&context, Tavern)).contains(&warned));
    assert!(warned.to_string().starts_with("hand:"));
    let question = opened_by(&context, warned).unwrap();
    assert!(transcript(&question).contains("If you build Tavern, Bo can win at once"));
    assert_eq!(playable(&question), [Build(Tavern).into()]);

    let seen = Seen::of(besieged.unbuilt(RIVAL, [Colossus]).free([Tavern]).view());
    let hopeless = card(&seen.context(), Tavern);
    assert!(transcript(&hopeless).contains("[⚠️ Build Tavern"));
    assert!(playable(&hopeless).contains(&Build(Tavern).into()));
}

#[test]
fn a_finished_turn_is_one_line_with_names_as_text() {
    let mut game = Game::new(Deal::shuffled(1));
    let wonder = game.table().offer()[0].unwrap();
    game.play(Pick(wonder)).unwrap();
    let seen = Seen::by(Some(Seat::First), &game);
    let context = PanelContext {
        names: ["*A*", "<@1>"],
        ..seen.context()
    };
    assert_eq!(
        transcript(&receipt(&context)),
        "✅ Move made. \\<@\u{200b}1\\> must pick a wonder."
    );
}
