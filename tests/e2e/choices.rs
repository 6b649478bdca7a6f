//! The choices that follow a move. Each is made in the panel of that move.

use duelbot::internal::{Locale, Named};
use duelbot::rules::{Colour, Game, Move, Phase};

use crate::support::{Duel, Seen, World};

/// Plays to a pending choice, makes it, and returns the hand that offered it.
async fn choose(world: &World, is_pending: impl Fn(&Game) -> bool) -> (Duel<'_>, Seen) {
    let mut duel = world.duel_at(is_pending).await;
    let options = duel.game.state().legal_moves();
    let is_follow_up = duel.game.steps().last().unwrap().seat == duel.game.table().seat();
    let left = duel.panel.clone().unwrap();
    assert!(
        options
            .iter()
            .all(|&mv| duel.is_offered(&left, mv) == is_follow_up),
        "{left:?}"
    );

    let board = duel.board().await;
    let openers = board
        .live_ids()
        .into_iter()
        .filter(|id| id.starts_with("hand"));
    assert_eq!(Vec::from_iter(openers), [format!("hand:{}", duel.id)]);
    assert!(board.labels()[0].starts_with("Choose "), "{board:?}");

    let reopened = duel.mover().type_("duel hand", &[]).await;
    for &mv in options.iter() {
        assert!(duel.is_offered(&reopened, mv), "{mv} on {reopened:?}");
    }
    let watching = duel.waiter().type_("duel hand", &[]).await;
    assert!(!watching.offers("play:"), "{watching:?}");

    duel.play(*options.last().unwrap()).await;
    duel.assert_stored().await;
    (duel, reopened)
}

fn is_in(phase: Phase) -> impl Fn(&Game) -> bool {
    move |game| game.table().phase() == phase
}

#[tokio::test]
async fn a_science_pair_earns_a_token() {
    let world = World::new().await;
    let (duel, panel) = choose(&world, is_in(Phase::Token)).await;
    panel.assert_private("earns a progress token");
    duel.board().await.assert_says(" token.");
}

#[tokio::test]
async fn a_wonder_destroys_a_brown_card() {
    let world = World::new().await;
    let (duel, panel) = choose(&world, is_in(Phase::Destroy(Colour::Brown))).await;
    panel.assert_private("which brown card");
    duel.board().await.assert_says("destroys the opponent's");
}

#[tokio::test]
async fn a_wonder_destroys_a_grey_card() {
    let world = World::new().await;
    let (_, panel) = choose(&world, is_in(Phase::Destroy(Colour::Grey))).await;
    panel.assert_private("which grey card");
}

#[tokio::test]
async fn the_mausoleum_builds_a_discarded_card() {
    let world = World::new().await;
    let (duel, panel) = choose(&world, is_in(Phase::Revive)).await;
    panel.assert_private("Choose a discarded card");
    duel.board().await.assert_says("from the discard pile");
}

#[tokio::test]
async fn a_choice_among_more_than_25_discards_uses_several_menus() {
    let is_long = |game: &Game| is_in(Phase::Revive)(game) && game.table().discards().len() > 25;
    let world = World::new().await;
    let (_, panel) = choose(&world, is_long).await;
    let menus = panel.controls().filter(|it| !it.options.is_empty());
    assert!(menus.count() >= 2);
}

#[tokio::test]
async fn the_weaker_player_chooses_who_begins_an_age() {
    let world = World::new().await;
    let (_, panel) = choose(&world, is_in(Phase::Start)).await;
    panel.assert_private("Choose who begins Age II");
    let shown = format!("{panel:?}");
    assert!(shown.contains("I begin") && shown.contains("My opponent begins"));
}

#[tokio::test]
async fn the_great_library_offers_three_tokens() {
    let world = World::new().await;
    let (_, panel) = choose(&world, is_in(Phase::Library)).await;
    panel.assert_private("Only you can see them");
}

#[tokio::test]
async fn the_great_librarys_tokens_reach_only_its_builder_and_never_change() {
    let world = World::new().await;
    let duel = world.duel_at(is_in(Phase::Library)).await;
    let (builder, board) = (duel.mover(), duel.board().await);
    let drawn = duel.game.state().legal_moves().to_vec();
    let secrets = Vec::from_iter(drawn.iter().flat_map(|mv| match mv {
        Move::Token(token) => [token.name(Locale::closest("en")), mv.to_string()],
        other => panic!("{other} is no token"),
    }));
    let leaks = |message: &Seen| {
        let everything = format!("{message:?}");
        secrets.iter().any(|secret| everything.contains(secret))
    };

    let first = builder.tap(&board, "Choose").await;
    assert!(leaks(&first));
    world.restart_bot().await;
    assert_eq!(builder.tap(&board, "Choose").await.rows, first.rows);

    assert!(!leaks(&board), "{board:?}");
    for other in [duel.waiter(), world.spectator()] {
        for button in board.live_ids() {
            let panel = other.tap(&board, button).await;
            assert!(!leaks(&panel), "{panel:?}");
        }
        // Neither may the refusal of a guess tell whether the guess was right.
        let mut refusals = Vec::new();
        let on_board = duel.game.table().tokens().iter().next().unwrap();
        for guess in [drawn[0], Move::Token(on_board)] {
            let button = duel.button(guess);
            refusals.push(other.tap(&board.with_button(&button), &button).await.text());
        }
        assert_eq!(refusals[0], refusals[1]);
    }
    duel.assert_stored().await;
}
