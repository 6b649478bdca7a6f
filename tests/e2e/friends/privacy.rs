//! What crosses from one server to another, and what is erased.

use super::two_servers::{TwoServers, game_on_two_servers};
use crate::support::World;

#[tokio::test]
async fn a_player_is_told_once_and_before_their_name_is_stored_or_shown() {
    let world = World::new().await;
    let [alice, bartek] = world.players().map(|it| it.in_direct_messages());
    let notice = alice.type_("duel start", &[]).await;
    notice.assert_private("**Alice**, is shown to your opponent");
    world
        .until_none("SELECT count(*) FROM members WHERE ?1")
        .await;
    alice
        .tap(&notice, "Agree")
        .await
        .assert_private("Your code");
    let code = crate::support::code_in(&alice.type_("duel start", &[]).await);

    let notice = bartek.type_("duel join", &[("code", &code)]).await;
    notice.assert_private("**Bartek**");
    assert!(world.records().await.is_empty());
}

#[tokio::test]
async fn nothing_of_one_players_server_reaches_the_other() {
    let world = World::new().await;
    let TwoServers {
        mut duel,
        alice,
        bartek,
        second_server,
        second_channel,
    } = game_on_two_servers(&world).await;
    duel.finish_draft().await;
    alice.open_from_games(&duel).await;
    world.wait_hours(25).await;
    world.wait_hours(25).await;

    let board = world.own_board(&duel, &alice).await;
    let celia = world.spectator();
    celia
        .at(alice.channel)
        .tap(&board, "hand:")
        .await
        .assert_says("Bartek");
    // Outside the thread she has no board to see.
    let elsewhere = celia
        .type_("rules", &[])
        .await
        .with_button(&format!("hand:{}", duel.id));
    celia
        .tap(&elsewhere, "hand:")
        .await
        .assert_private("cannot be found");

    let mut seen = [
        world.posts(world.channel),
        world.posts(alice.channel),
        world.messages(alice.channel),
    ]
    .concat();
    seen.extend(
        world
            .private_messages(alice.id)
            .into_iter()
            .map(crate::support::Seen),
    );
    for id in [bartek.id, bartek.channel, second_server, second_channel] {
        let leak = seen
            .iter()
            .find(|it| it.says(&id.to_string()) || it.pings_only(&bartek));
        assert!(leak.is_none(), "{leak:?}");
    }
}

#[tokio::test]
async fn forgetting_erases_the_direct_message_and_still_tells_the_opponent() {
    let world = World::new().await;
    let [alice, bartek] = world.players().map(|it| it.in_direct_messages());
    let duel = world.duel_in_direct_messages([&alice, &bartek], &[]).await;
    let code = alice.make_code(&[]).await;
    let question = alice.type_("forget-me", &[]).await;
    alice.tap(&question, "forget").await;

    let result = world.own_board(&duel, &bartek).await;
    assert!(result.pings_only(&bartek) && !result.says("Alice") && !result.offers("rematch:"));
    let refusal = world.spectator().join_with(&code).await;
    refusal.assert_private("No game is waiting");
    for table in ["boards", "invitations", "outbox"] {
        let hers = format!(
            "SELECT count(*) FROM {table} WHERE channel = {} AND ?1",
            alice.channel
        );
        world.until_none(&hers).await;
    }
    alice
        .type_("duel start", &[])
        .await
        .assert_private("shown to your opponent");
}

#[tokio::test]
async fn forgetting_takes_the_name_off_the_threads_on_both_servers() {
    let world = World::new().await;
    let TwoServers { alice, bartek, .. } = game_on_two_servers(&world).await;
    let name_her = || {
        let name = |thread| world.chat(|chat| chat.channels[&thread].name.clone());
        [&alice, &bartek].map(|it| name(it.channel).contains("Alice"))
    };
    assert_eq!(name_her(), [true, true]);
    let question = alice.type_("forget-me", &[]).await;
    alice.tap(&question, "forget").await;
    world.settle().await;
    assert_eq!(name_her(), [false, false]);
    assert!(world.duelbot(&["check"]).await.status.success());
}
