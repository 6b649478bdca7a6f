//! Live games across servers, in which each player has a board of their own.

use duelbot::rules::Game;

use super::{TEN_PLUS_TEN, clock, shown_deadline, until_tap_is_recorded, wait_seconds};
use crate::support::{ChannelKind, Duel, World};

/// Both players have just tapped, so neither needs a ping.
async fn watched_duel(world: &World) -> Duel<'_> {
    let [alice, bartek] = world.players();
    let options = [("pace", &TEN_PLUS_TEN as _)];
    let duel = world
        .duel_in_direct_messages([&alice, &bartek], &options)
        .await;
    for (player, side) in [(duel.mover(), "on_turn"), (duel.waiter(), "waiting")] {
        let now = world.now();
        player
            .tap(&world.own_board(&duel, &player).await, "look:")
            .await;
        until_tap_is_recorded(world, side, now).await;
    }
    duel
}

fn is_over(game: &Game) -> bool {
    game.table().outcome().is_some()
}

#[tokio::test]
async fn a_whole_game_changes_both_boards_in_place_at_one_request_each() {
    let world = World::new().await;
    world.players()[1].speak("pl");
    let mut duel = watched_duel(&world).await;
    let [alice, bartek] = world.players().map(|it| it.in_direct_messages());
    let mut boards = Vec::new();
    for (owner, words) in [(&alice, "runs out"), (&bartek, "czas minie")] {
        let board = world.own_board(&duel, owner).await;
        assert!(clock(&board, &alice) > 0 && clock(&board, &bartek) > 0);
        boards.push(board.assert_says(words).clone());
    }

    let before = world.rate_limited_requests();
    duel.play_until(is_over).await;
    world.settle().await;
    // Two wonders are handed out without a move.
    let moves = duel.game.steps().len() - 2;
    assert_eq!(world.rate_limited_requests() - before, 2 * moves);
    duel.assert_stored().await;
    for board in boards {
        let result = world.messages(board.channel).pop().unwrap();
        assert!(result.id == board.id && result.offers("rematch:"));
    }
}

#[tokio::test]
async fn the_first_board_pings_only_a_player_who_is_not_at_it() {
    let world = World::new().await;
    let duel = watched_duel(&world).await;
    let [maker, joiner] = world.players().map(|it| it.in_direct_messages());
    assert!(world.own_board(&duel, &maker).await.pings_only(&maker));
    assert!(world.own_board(&duel, &joiner).await.pings.is_empty());

    let question = maker.type_("duel resign", &[]).await;
    maker.tap(&question, "resign:").await;
    maker
        .tap(&world.own_board(&duel, &maker).await, "rematch:")
        .await;
    let result = world.own_board(&duel, &joiner).await;
    let rematch = world
        .duel_across_servers_after(joiner.tap(&result, "rematch:"))
        .await;
    for player in &rematch.players {
        assert!(world.own_board(&rematch, player).await.pings.is_empty());
    }
}

#[tokio::test]
async fn a_game_is_played_to_its_end_on_the_same_boards_after_a_kill() {
    let world = World::with_process().await;
    let mut duel = watched_duel(&world).await;
    let (mv, panel) = (duel.any_move(), duel.open(duel.any_move()).await);
    let before = world.own_board(&duel, &duel.waiter()).await;
    world.refuse("* /channels/**", 503, 0);
    duel.commit(&panel, mv).await;
    world.kill_bot().await;
    world.clear_faults();
    world.start_bot().await;

    let after = world.own_board(&duel, &duel.mover()).await;
    assert_eq!((after.id, clock(&after, &duel.mover())), (before.id, 600));
    duel.skip_until(is_over).await;
    duel.assert_stored().await;
    for player in &duel.players {
        assert!(world.own_board(&duel, player).await.offers("rematch:"));
    }
}

#[tokio::test]
async fn closing_direct_messages_and_asking_for_the_board_gains_no_time() {
    let world = World::new().await;
    let mut duel = watched_duel(&world).await;
    let (patient, closing) = (duel.mover(), duel.waiter());
    world.set_direct_messages_open(closing.id, false);
    // He has not tapped for two minutes, so the next board needs a new message.
    wait_seconds(&world, 121).await;
    duel.play(duel.any_move()).await;
    world.until_parked().await;
    let deadline = shown_deadline(&world.own_board(&duel, &patient).await);

    let list_with_deadline = async || closing.type_("games", &[]).await.text();
    let before = list_with_deadline().await;
    for _ in 0..3 {
        wait_seconds(&world, 1).await;
        closing.type_("duel board", &[]).await;
    }
    world.settle().await;
    assert_eq!(list_with_deadline().await, before);

    wait_seconds(&world, deadline - world.now() + 60).await;
    let result = world.own_board(&duel, &patient).await;
    result.assert_says("ran out of time");
}

#[tokio::test]
async fn a_player_whose_server_is_lost_is_told_at_once_and_plays_on_elsewhere() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let server = world.add_guild("Second");
    let channel = world.add_channel(server, ChannelKind::Text, "games");
    let code = alice
        .in_direct_messages()
        .make_code(&[("pace", &TEN_PLUS_TEN)])
        .await;
    let mut duel = world
        .duel_across_servers_after(bartek.at(channel).join_with(&code))
        .await;
    world.leave(server, world.bot_id());

    let notice = world.message("the notice", |it| it.offers("bring:")).await;
    bartek.tap(&notice, "bring:").await;
    duel.players = duel.players.map(|it| it.in_direct_messages());
    duel.skip_until(is_over).await;
    duel.assert_stored().await;
}
