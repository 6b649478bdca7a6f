//! Taps that must change nothing: doubled, old, out of turn, a stranger's or tampered with.

use duelbot::rules::{Game, Move, Phase};

use crate::support::{Duel, Person, Seen, World};

/// Sends a move's button from the board, although no panel offered it to this person.
async fn force(duel: &Duel<'_>, person: &Person, custom_id: &str) -> Seen {
    let board = duel.board().await.with_button(custom_id);
    person.tap(&board, custom_id).await
}

/// A free card that the player on turn cannot pay for.
fn too_dear(game: &Game) -> Option<Move> {
    let table = game.table();
    let mut builds = table
        .structure()
        .free_cards()
        .map(|(_, card)| Move::Build(card));
    let legal = game.state().legal_moves();
    builds.find(|mv| table.phase() == Phase::Turn && !legal.contains(mv))
}

#[tokio::test]
async fn a_double_tap_makes_one_move() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.play(duel.any_move()).await;
    // The second player picks twice in a row, so the second tap is not merely out of turn.
    let (mover, mv) = (duel.mover(), duel.any_move());
    let panel = duel.open(mv).await;

    let taps = [(); 2].map(|()| mover.send_tap(&panel, &duel.button(mv)).unwrap());
    let answers = [taps[0].answer().await, taps[1].answer().await];
    let refused = answers.iter().filter(|it| it.says("changed nothing"));
    assert_eq!(refused.count(), 1, "{answers:?}");
    duel.mirror(mv);
    duel.assert_stored().await;
}

#[tokio::test]
async fn an_old_panel_is_refused_with_the_present_position() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.play(duel.any_move()).await;
    let still_legal = duel.game.state().legal_moves()[1];
    let (old, button) = (duel.open(still_legal).await, duel.button(still_legal));
    // After this long the bot can no longer delete the panel.
    world.pass_hours(1);
    duel.play(duel.any_move()).await;

    let answer = duel.mover().tap(&old, &button).await;
    answer.assert_private("has moved on");
    assert!(answer.offers(&duel.opener(still_legal)));
    duel.assert_stored().await;
}

#[tokio::test]
async fn an_old_board_shows_that_its_card_is_gone() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    let (old, taken) = (duel.board().await, duel.any_move());
    duel.play(taken).await;

    let answer = duel.mover().tap(&old, &duel.opener(taken)).await;
    answer.assert_private("no longer available");
}

#[tokio::test]
async fn off_turn_a_player_or_a_stranger_can_look_but_not_move() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    let board = duel.board().await;

    for (person, why) in [
        (duel.waiter(), "not your turn"),
        (world.spectator(), "Only the two players"),
        (world.administrator(), "Only the two players"),
    ] {
        for button in board.live_ids() {
            let panel = person.tap(&board, button).await;
            assert!(panel.is_private(), "{panel:?}");
            assert!(panel.live_ids().iter().all(|id| !id.starts_with("play")));
        }
        let answer = force(&duel, &person, &duel.button(duel.any_move())).await;
        answer.assert_private(why).assert_says("Age I");
    }
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_stranger_cannot_resign_for_a_player() {
    let world = World::new().await;
    let (duel, celia) = (world.duel().await, world.spectator());
    celia
        .type_("duel resign", &[])
        .await
        .assert_private("Only the two players");
    let forced = force(&duel, &celia, &format!("resign:{}", duel.id)).await;
    forced.assert_private("Only the two players");
    assert!(world.records().await[0].ending.is_none());
}

#[tokio::test]
async fn what_cannot_be_paid_for_is_disabled_and_says_why() {
    let world = World::new().await;
    let duel = world.duel_at(|game| too_dear(game).is_some()).await;
    let build = too_dear(&duel.game).unwrap();

    let panel = duel.open(build).await;
    assert!(panel.control(&duel.button(build)).disabled);
    panel.assert_says("too few");
    let answer = force(&duel, &duel.mover(), &duel.button(build)).await;
    answer.assert_private("You cannot afford that");
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_tampered_button_is_refused() {
    let world = World::new().await;
    let duel = world.duel().await;
    let game = &duel.id;
    for (custom_id, why) in [
        (format!("play:{game}:0:build baths"), "not possible now"),
        (
            format!("play:{game}:0:build moon"),
            "does not know that button",
        ),
        (format!("play:{game}:0:menu:0"), "does not know that button"),
        (
            format!("rematch:{game}"),
            "rematch of this game is not possible",
        ),
        ("hand:1".to_owned(), "cannot be found"),
        ("dance".to_owned(), "does not know that button"),
    ] {
        force(&duel, &duel.mover(), &custom_id)
            .await
            .assert_private(why);
    }
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_panel_that_outlives_its_game_changes_nothing() {
    let world = World::new().await;
    let duel = world.duel().await;
    let (mover, mv) = (duel.mover(), duel.any_move());
    let (panel, question) = (duel.open(mv).await, mover.type_("duel resign", &[]).await);
    duel.resign(&duel.waiter()).await;

    mover
        .tap(&panel, &duel.button(mv))
        .await
        .assert_private("This game is over");
    mover
        .tap(&question, "resign:")
        .await
        .assert_private("This game is over");
    duel.result()
        .await
        .assert_says(&format!("{} wins", mover.name()));
    duel.assert_stored().await;
}
