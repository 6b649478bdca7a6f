//! What a host or an administrator does to a game with two boards.

use super::two_servers::{TwoServers, game_on_two_servers};
use crate::support::{Permission, World};

#[tokio::test]
async fn banning_a_server_closes_the_games_that_have_a_board_there() {
    let world = World::new().await;
    let TwoServers {
        duel,
        alice,
        second_server,
        ..
    } = game_on_two_servers(&world).await;
    let banning = world
        .duelbot(&["admin", "ban", "server", &second_server.to_string()])
        .await;
    assert!(banning.status.success(), "{banning:?}");
    let result = world.own_board(&duel, &alice).await;
    alice
        .tap(&result, "Rematch")
        .await
        .assert_private("no longer has a channel");
}

#[tokio::test]
async fn banning_a_player_closes_their_game_on_both_boards_and_their_code() {
    let world = World::new().await;
    let TwoServers {
        duel,
        alice,
        bartek,
        ..
    } = game_on_two_servers(&world).await;
    let code = alice.in_direct_messages().make_code(&[]).await;
    let banning = world
        .duelbot(&["admin", "ban", "user", &alice.to_string()])
        .await;
    assert!(banning.status.success(), "{banning:?}");
    for player in [&alice, &bartek] {
        assert!(!world.own_board(&duel, player).await.offers("hand:"));
    }
    bartek
        .join_with(&code)
        .await
        .assert_private("No game is waiting");
}

#[tokio::test]
async fn deleting_a_servers_data_erases_the_board_there_and_keeps_the_game() {
    let world = World::with_process().await;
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
    world
        .until_none("SELECT count(*) = 0 AND ?1 FROM removals")
        .await;
    world.stop_bot().await;
    world
        .execute("UPDATE removals SET removed_at = removed_at - 31 * 86400")
        .await;
    let setting = "DUELBOT_DELETE_SERVERS_AFTER_DAYS=30";
    std::fs::write(world.folder().join(".env"), setting).unwrap();
    world.start_bot().await;
    world
        .until_none(&format!(
            "SELECT count(*) FROM (
                 SELECT guild FROM boards UNION ALL SELECT guild FROM outbox
                 UNION ALL SELECT board_guild FROM game_threads UNION ALL SELECT id FROM guilds
             ) WHERE guild = {second_server} AND ?1"
        ))
        .await;
    assert!(world.duelbot(&["check"]).await.status.success());
    assert_eq!(world.own_board(&duel, &alice).await, hers);

    // With no board to ping him, he is told before his time runs out.
    world.set_deadline(&duel.id, world.now()).await;
    let call = world
        .message("the call", |it| it.says("out of your reach"))
        .await;
    let bartek = bartek.in_direct_messages();
    assert_eq!(call.channel, bartek.channel);
    let panel = bartek.open_from_games(&duel).await;
    bartek.tap(panel.assert_says("(no board)"), "bring:").await;
    duel.players[duel.game.table().seat()] = bartek;
    duel.finish_draft().await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn the_check_of_a_database_finds_a_missing_board() {
    let world = World::new().await;
    game_on_two_servers(&world).await;
    assert!(world.duelbot(&["check"]).await.status.success());
    world.execute("DELETE FROM boards WHERE seat = 1").await;
    let check = world.duelbot(&["check"]).await;
    let errors = String::from_utf8_lossy(&check.stderr);
    assert!(errors.contains("it needs two boards"), "{check:?}");
}

#[tokio::test]
async fn setup_checks_a_channel_that_holds_only_a_players_own_board() {
    let world = World::new().await;
    game_on_two_servers(&world).await;
    world.deny(world.channel, world.bot_id(), Permission::AttachFiles);
    let administrator = world.administrator().at(world.add_text_channel("staff"));
    let report = administrator.type_("setup", &[]).await;
    report
        .assert_says(&format!("<#{}>", world.channel))
        .assert_says("Attach Files");
}
