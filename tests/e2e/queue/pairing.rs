//! Joining the queue, and being paired.

use std::time::Duration;

use duelbot::rules::Game;

use super::seekers::{
    CASUAL, WAITING, post_for, seat_of, set_rating_in_queue, strangers, three_seekers,
};
use crate::support::World;

#[tokio::test]
async fn the_closest_rating_is_paired_first_and_a_distant_one_only_after_waiting() {
    let world = World::new().await;
    let [alice, bartek, celia] = three_seekers(&world);
    let darek = world.administrator().in_direct_messages();
    alice.find(&[]).await;
    set_rating_in_queue(&world, &alice, 1850).await;
    bartek.find(&[]).await.assert_private(WAITING);
    let duel = world.duel_across_servers_after(celia.find(&[])).await;
    assert!(duel.players.iter().all(|player| player.id != alice.id));

    darek.find(&[]).await.assert_says("**Alice** (1850)");
    world.wait_for(Duration::from_mins(16)).await;
    assert_eq!(world.records().await.len(), 1);
    let waiting = world.wait_for(Duration::from_mins(15));
    let duel = world.duel_across_servers_after(waiting).await;
    assert!(duel.players.iter().any(|player| player.id == alice.id));
}

#[tokio::test]
async fn a_listed_seat_is_taken_on_its_terms_and_only_once() {
    let world = World::new().await;
    let [alice, bartek, celia] = three_seekers(&world);
    alice
        .find(&[("pace", &"1 hour"), ("mode", &"Casual")])
        .await;
    let bartek_sees = bartek.find(&[]).await;
    let celia_sees = celia.find(CASUAL).await;
    let seat = seat_of(&alice, &bartek_sees);

    bartek.choose(&bartek_sees, "queue:take", &[&seat]).await;
    post_for(&world, &bartek, "Casual game, 1 hour").await;
    let late = celia.choose(&celia_sees, "queue:take", &[&seat]).await;
    late.assert_says("no longer free")
        .assert_says("Nobody else");
    assert_eq!(world.records().await.len(), 1);
}

#[tokio::test]
async fn a_seeker_can_play_the_computer_meanwhile_and_can_cancel() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    let panel = alice.find(CASUAL).await;
    let started = alice.choose(&panel, "queue:computer", &[&"beginner"]).await;
    started.assert_says(WAITING);
    assert_eq!(world.records().await.len(), 1);

    let games = alice.type_("games", &[]).await;
    let panel = alice.tap(&games, "Show the queue").await;
    panel.assert_says(WAITING).assert_says("Casual game");
    alice.find(&[]).await.assert_says("Casual game");
    let cancel = panel.control("queue:cancel").custom_id.clone().unwrap();
    let forged = bartek.tap_id(&cancel).await;
    forged.assert_private("for someone else");
    let left = alice.tap(&panel, &cancel).await;
    left.assert_private("You have left the queue");
    assert!(!alice.type_("games", &[]).await.says(WAITING));
    bartek.find(CASUAL).await.assert_says("Nobody else");
}

#[tokio::test]
async fn a_seeker_is_told_when_nobody_came() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    alice.find(&[]).await;
    world.wait_hours(73).await;
    let notice = post_for(&world, &alice, "no opponent was found").await;
    assert!(notice.pings_only(&alice));
    bartek.find(&[]).await.assert_says("Nobody else");

    world.wait_hours(7 * 24).await;
    let hers = format!("SELECT count(*) FROM seeks WHERE player = {alice} AND ?1");
    world.until_none(&hers).await;
}

#[tokio::test]
async fn closed_direct_messages_are_found_before_joining() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    world.update_user(alice.id, |it| it.accepts_direct_messages = false);
    let refusal = alice.find(&[("board", &"In my direct messages")]).await;
    refusal.assert_private("direct messages");
    bartek.find(&[]).await.assert_says("Nobody else");
}

#[tokio::test]
async fn a_seeker_and_then_a_whole_game_outlast_a_kill() {
    let world = World::with_process().await;
    let [alice, bartek, _] = three_seekers(&world);
    alice.find(&[]).await.assert_private(WAITING);
    world.kill_bot().await;
    world.start_bot().await;
    let mut duel = world.duel_across_servers_after(bartek.find(&[])).await;
    world.kill_bot().await;
    world.start_bot().await;
    let is_over = |game: &Game| game.table().outcome().is_some();
    duel.skip_until(is_over).await;
    duel.assert_stored().await;
    assert_eq!(world.records().await.len(), 1);
    assert_eq!(alice.read_board("Rating").await.len(), 2);
}

#[tokio::test]
async fn a_seeker_is_queued_by_their_rating_on_the_ladder_of_all_servers_alone() {
    let world = World::new().await;
    let [alice, bartek, celia] = three_seekers(&world);
    let on_server = [&celia, &bartek].map(|it| it.at(world.channel));
    world.beat(&on_server[0], &on_server[1], &[]).await;
    let mut duel = world.duel_from_queue([&alice, &bartek], &[]).await;
    duel.finish_draft().await;
    bartek.tap_id(&format!("resign:{}", duel.id)).await;

    alice.find(&[]).await;
    celia.find(&[]).await.assert_says("**Alice** (1662)");
    alice.find(&[]).await.assert_says("**Celia** (1500)");
}

#[tokio::test]
async fn someone_on_a_server_without_the_bot_is_queued_with_a_board_in_their_direct_messages() {
    let world = World::new().await;
    let ([alice, bartek], second) = strangers(&world);
    world.update_user(bartek.id, |it| it.has_installed_app = true);
    world.leave(second, world.bot_id());
    world
        .until_none("SELECT count(*) = 0 AND ?1 FROM removals")
        .await;
    let refusal = bartek.find(&[]).await;
    refusal.assert_private("Join a server that has the bot");

    world.join(world.guild, bartek.id);
    let duel = world.duel_from_queue([&bartek, &alice], &[]).await;
    world.own_board(&duel, &bartek.in_direct_messages()).await;
}
