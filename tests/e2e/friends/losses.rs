//! A board that can no longer be posted holds nobody up.

use super::two_servers::{TwoServers, game_on_two_servers};
use crate::support::{Duel, Person, Seen, World};

async fn open_from_games(player: &Person, duel: &Duel<'_>) -> Seen {
    let list = player.type_("games", &[]).await;
    player.choose(&list, "games:pick", &[&duel.id]).await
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
        .tap(&open_from_games(&closing, &duel).await, "bring:")
        .await;
    world.settle().await;
    duel.players[duel.game.table().seat()] = closing.at(world.threads(world.channel)[0]);
    duel.play(duel.any_move()).await;
    duel.assert_stored().await;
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

    bartek
        .tap(&open_from_games(&bartek, &duel).await, "bring:")
        .await;
    duel.players[duel.game.table().seat()] = bartek;
    duel.finish_draft().await;
    duel.assert_stored().await;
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
