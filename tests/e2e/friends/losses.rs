//! A board that can no longer be posted holds nobody up.

use std::time::Duration;

use super::two_servers::{TwoServers, game_on_two_servers, is_over};
use crate::support::{Duel, Person, World};

/// A game whose next board has been refused, and the player who closed their direct messages.
async fn game_with_closed_direct_messages(world: &World) -> (Duel<'_>, Person) {
    let [alice, bartek] = world.players();
    let mut duel = world.duel_in_direct_messages([&alice, &bartek], &[]).await;
    let closing = duel.waiter();
    world.set_direct_messages_open(closing.id, false);
    duel.play(duel.any_move()).await;
    world.until_parked().await;
    (duel, closing)
}

#[tokio::test]
async fn the_clock_of_someone_who_closes_their_direct_messages_runs_out() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    bartek.speak("en-US");
    let mut duel = world.duel_in_direct_messages([&alice, &bartek], &[]).await;
    let (patient, closing) = (duel.mover(), duel.waiter());
    world.update_user(closing.id, |it| it.accepts_direct_messages = false);
    duel.play(duel.any_move()).await;
    world.until_parked().await;
    let list = closing.at(world.channel).type_("games", &[]).await;
    list.assert_says("Your board cannot be posted")
        .assert_says("Time runs out");

    world.wait_hours(47).await;
    assert!(!world.own_board(&duel, &patient).await.offers("Claim"));
    world.wait_hours(2).await;
    assert!(world.own_board(&duel, &patient).await.offers("Claim"));

    // They can still take their board to a server, and play on.
    let closing = closing.at(world.channel);
    closing
        .tap(&closing.open_from_games(&duel).await, "bring:")
        .await;
    world.settle().await;
    duel.players[duel.game.table().seat()] = closing.at(world.threads(world.channel)[0]);
    duel.play(duel.any_move()).await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_game_goes_on_from_games_while_direct_messages_are_closed_and_the_board_comes_back() {
    let world = World::new().await;
    let (mut duel, closing) = game_with_closed_direct_messages(&world).await;

    let on_server = closing.at(world.channel);
    while duel.mover().id == closing.id {
        let (mv, hand) = (duel.any_move(), on_server.open_from_games(&duel).await);
        let panel = on_server.tap(&hand, &duel.opener(mv)).await;
        duel.commit(&panel, mv).await;
    }
    assert!(duel.board().await.pings_only(&duel.mover()));

    world.settle().await;
    world.set_direct_messages_open(closing.id, true);
    let newest = world.newest_message();
    closing.type_("games", &[]).await;
    assert!(world.own_board(&duel, &closing).await.id > newest);
    duel.skip_until(is_over).await;
    duel.assert_stored().await;
    assert!(world.own_board(&duel, &closing).await.offers("rematch:"));
}

/// Discord bans a bot that is refused too often.
#[tokio::test]
async fn taps_in_a_closed_direct_message_try_its_board_only_once_a_minute() {
    let world = World::new().await;
    let (_, closing) = game_with_closed_direct_messages(&world).await;
    world.settle().await;

    let tries = || {
        world
            .requests(&format!("POST /channels/{}/messages", closing.channel))
            .len()
    };
    let before = tries();
    for minute in 1..=2 {
        for _ in 0..3 {
            closing.type_("games", &[]).await;
            world.settle().await;
        }
        assert_eq!(tries() - before, minute);
        world.advance_clock(Duration::from_mins(1));
    }
}

#[tokio::test]
async fn whoever_loses_their_boards_server_is_told_and_brings_the_board_elsewhere() {
    let world = World::new().await;
    world.players()[1].speak("en-US");
    let TwoServers {
        mut duel,
        alice,
        bartek,
        second_server,
        ..
    } = game_on_two_servers(&world).await;
    let hers = world.own_board(&duel, &alice).await;
    world.join(world.guild, bartek.id);
    world.leave(second_server, world.bot_id());
    world.until_parked().await;
    world.wait_hours(1).await;

    let bartek = bartek.in_direct_messages();
    let notice = world
        .message("the notice", |it| it.says("cannot be posted"))
        .await;
    assert_eq!(
        notice.assert_says("so does your clock").channel,
        bartek.channel
    );
    assert!(world.posts(alice.in_direct_messages().channel).is_empty());
    assert_eq!(world.own_board(&duel, &alice).await, hers);

    bartek.tap(&notice, "bring:").await;
    duel.players[duel.game.table().seat()] = bartek;
    duel.finish_draft().await;
    duel.skip_until(is_over).await;
    duel.assert_stored().await;
    for player in &duel.players {
        assert!(world.own_board(&duel, player).await.offers("rematch:"));
    }
}

#[tokio::test]
async fn leaving_the_server_of_ones_board_gains_one_more_turns_time_at_most() {
    let world = World::new().await;
    let TwoServers {
        duel,
        alice,
        bartek,
        second_server,
        ..
    } = game_on_two_servers(&world).await;
    world.join(world.guild, bartek.id);
    world.leave(second_server, bartek.id);
    world.wait_hours(49).await;
    let told = world.posts(bartek.in_direct_messages().channel);
    assert!(told.last().unwrap().offers("hand:"), "{told:?}");
    assert!(!world.own_board(&duel, &alice).await.offers("Claim"));
    world.wait_hours(49).await;
    assert!(world.own_board(&duel, &alice).await.offers("Claim"));
}

#[tokio::test]
async fn a_board_whose_thread_is_refused_goes_into_the_channel() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let code = alice.in_direct_messages().make_code(&[]).await;
    world.refuse("POST /channels/*/messages/*/threads", 403, 50013);
    let duel = world
        .duel_across_servers_after(bartek.join_with(&code))
        .await;
    assert!(world.own_board(&duel, &bartek).await.pings_only(&bartek));
}
