//! Practice: a chosen seat, take-backs and a known deal against the computer, and agreed hints.

use duelbot::rules::{Game, Seat};

use crate::support::{Id, Person, Seen, World};

/// Waits for a board or a result that is newer than that message.
async fn post_after(world: &World, message: Id) -> Seen {
    let is_new = |it: &Seen| it.id > message && (it.offers("hint:") || it.offers("review:"));
    world.message("a new board", is_new).await
}

async fn start(world: &World, player: &Person, seat: &str) -> Seen {
    let newest = world.newest_message();
    player.type_("duel computer", &[("seat", &seat)]).await;
    post_after(world, newest).await
}

/// The panel of the first wonder on offer.
async fn first_wonder(player: &Person, board: &Seen) -> Seen {
    let ids = board.live_ids();
    player
        .tap(
            board,
            ids.iter().find(|id| id.contains(":wonder:")).unwrap(),
        )
        .await
}

async fn latest_game(world: &World) -> Game {
    let open = world
        .records()
        .await
        .into_iter()
        .rfind(|it| it.ending.is_none());
    open.unwrap().game
}

async fn resign(world: &World, player: &Person, board: &Seen) -> Seen {
    let question = player.at(board.channel).type_("duel resign", &[]).await;
    player.tap(&question, "resign:").await;
    post_after(world, board.id).await
}

#[tokio::test]
async fn the_player_chooses_who_begins() {
    for (seat, moves_made) in [("You begin", 0), ("The computer begins", 1)] {
        let world = World::new().await;
        let board = start(&world, &world.spectator(), seat).await;
        board.assert_says("Practice: chosen seat.");
        assert!(!board.offers("take-back:"));
        assert_eq!(latest_game(&world).await.steps().len(), moves_made);
    }
}

#[tokio::test]
async fn a_move_is_taken_back_with_its_answer_and_no_earlier_panel_can_move() {
    let world = World::new().await;
    let celia = world.spectator().in_direct_messages();
    let first = start(&world, &celia, "You begin").await;
    let old_panel = first_wonder(&celia, &first).await;
    celia.tap(&old_panel, "play:").await;
    let second = post_after(&world, first.id).await;

    celia
        .tap(&second, "Take back")
        .await
        .assert_private("is taken back");
    let third = post_after(&world, second.id).await;
    third.assert_says("1 take-back");
    assert!(!third.offers("take-back:"));
    celia
        .tap(&second, "Take back")
        .await
        .assert_private("nothing was taken back");

    // The game is again at the very ply for which the old panel was drawn.
    world.restart_bot().await;
    let hand = celia.type_("duel hand", &[]).await;
    let old_move = old_panel.live_ids()[0];
    celia
        .tap(&hand.with_button(old_move), old_move)
        .await
        .assert_says("this tap changed nothing");
    assert!(latest_game(&world).await.steps().is_empty());

    celia
        .tap(&first_wonder(&celia, &third).await, "play:")
        .await;
    let fourth = post_after(&world, third.id).await;
    assert_eq!(latest_game(&world).await.steps().len(), 5);
    let marks = "Practice: chosen seat, 1 take-back.";
    resign(&world, &celia, &fourth)
        .await
        .assert_says("Not rated")
        .assert_says(marks);
    celia.type_("history", &[]).await.assert_says(marks);
}

#[tokio::test]
async fn a_threads_log_does_not_tell_the_moves_that_were_taken_back() {
    let world = World::new().await;
    world.set_threads("Always").await;
    let celia = world.spectator();
    let first = start(&world, &celia, "You begin").await;
    celia
        .tap(&first_wonder(&celia, &first).await, "play:")
        .await;
    let second = post_after(&world, first.id).await;
    celia.tap(&second, "Take back").await;
    post_after(&world, second.id).await;

    world
        .until("the board of the undone moves to go", || {
            world.reread(&second).is_none()
        })
        .await;
}

#[tokio::test]
async fn only_the_computers_opponent_takes_a_move_back() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.make_first_picks().await;
    let board = duel.board().await;
    assert!(!board.offers("take-back:"));
    let id = format!("take-back:{}:{}", duel.id, duel.game.steps().len());
    let forged = board.with_button(&id);
    duel.mover()
        .tap(&forged, &id)
        .await
        .assert_private("only against the computer");
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_deal_is_played_again_from_the_same_seat() {
    let world = World::new().await;
    let celia = world.spectator().in_direct_messages();
    let board = start(&world, &celia, "You begin").await;
    let deal = latest_game(&world).await.deal().clone();
    let result = resign(&world, &celia, &board).await;

    celia.tap(&result, "Same deal again").await;
    celia.tap(&result, "Same deal again").await;
    post_after(&world, result.id)
        .await
        .assert_says("Practice: known deal.");
    let again = latest_game(&world).await;
    assert!(*again.deal() == deal && again.table().seat() == Seat::First);
    assert_eq!(world.records().await.len(), 2);
}

#[tokio::test]
async fn a_game_is_played_on_against_the_computer_only_once_it_has_ended() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    let (id, board) = (format!("continue:{}:4:1", duel.id), duel.board().await);
    let celia = world.spectator();
    celia
        .tap(&board.with_button(&id), &id)
        .await
        .assert_private("still");

    duel.resign(&duel.mover()).await;
    let result = duel.result().await;
    celia.tap(&result.with_button(&id), &id).await;
    let board = post_after(&world, result.id).await;
    board.assert_says("played on from move 5");
    let game = latest_game(&world).await;
    assert!(game.deal() == duel.game.deal() && game.steps() == &duel.game.steps()[..4]);

    celia.tap(&board, "Take back").await;
    let earlier = post_after(&world, board.id).await;
    earlier.assert_says("played on from move 3");
}

#[tokio::test]
async fn a_casual_game_has_hints_once_both_players_allow_them() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let duel = world
        .duel_between(&alice, &bartek, &[("mode", &"Casual")])
        .await;
    let (board, hint) = (duel.board().await, format!("hint:{}", duel.id));
    let ask_for_hint = async || duel.mover().tap(&board.with_button(&hint), &hint).await;

    assert!(
        !world
            .spectator()
            .tap(&board, "Allow hints?")
            .await
            .offers("hints:")
    );
    let terms = duel.mover().tap(&board, "Allow hints?").await;
    duel.mover()
        .tap(&terms, "Allow hints")
        .await
        .assert_says("You allow hints");
    world.edited_to(&board, "would like hints").await;
    ask_for_hint()
        .await
        .assert_private("both players allow them");

    let terms = duel.waiter().tap(&board, "Allow hints?").await;
    duel.waiter()
        .tap(&terms, "Allow hints")
        .await
        .assert_says("both allowed");
    assert!(
        world
            .edited_to(&board, "hints by agreement")
            .await
            .offers("hint:")
    );
    assert!(!ask_for_hint().await.says("both players allow them"));

    duel.resign(&duel.mover()).await;
    duel.result()
        .await
        .assert_says("Not rated")
        .assert_says("hints by agreement");
}

#[tokio::test]
async fn a_rated_game_has_no_hints_to_agree_on() {
    let world = World::new().await;
    let duel = world.duel().await;
    let (board, id) = (duel.board().await, format!("hints:{}:true", duel.id));
    assert!(!board.offers("hints:"));
    for player in &duel.players {
        player
            .tap(&board.with_button(&id), &id)
            .await
            .assert_private("only in a casual game");
    }
}
