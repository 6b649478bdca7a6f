//! Joining the queue, and being paired.

use std::time::Duration;

use duelbot::rules::Game;

use super::seekers::{
    CASUAL, WAITING, find, pass, post_for, seat_of, set_rating_in_queue, three_seekers,
};
use crate::support::{ChannelKind, World};

#[tokio::test]
async fn strangers_from_two_servers_play_a_whole_game_and_see_nothing_of_the_other_server() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let second = world.add_guild("Secret society");
    let bartek = bartek.at(world.add_channel(second, ChannelKind::Text, "hideout"));
    world.leave(world.guild, bartek.id);
    world.leave(second, alice.id);
    bartek.speak("pl");

    let notice = bartek.type_("duel find", &[]).await;
    notice.assert_private("**Bartek**");
    let panel = find(&alice, CASUAL).await;
    panel.assert_says("Nobody else");
    let waiting = bartek.tap(&notice, "queue:join").await;
    waiting.assert_private("Jesteś w kolejce");
    let panel = alice.tap(&panel, "Refresh").await;
    panel.assert_says("**Bartek** (1500): rated, 48 hours");

    let joining = find(&alice, &[("mode", &"Rated")]);
    let mut duel = world.duel_across_servers_after(joining).await;
    let is_over = |game: &Game| game.table().outcome().is_some();
    duel.skip_until(is_over).await;
    duel.assert_stored().await;
    for player in &duel.players {
        let result = world.own_board(&duel, player).await;
        assert!(result.offers("rematch:") && result.offers("block:"));
    }

    let seats = duel.players.iter();
    let (hers, his): (Vec<_>, Vec<_>) = seats.partition(|it| it.id == alice.id);
    let secrets = [second, bartek.channel, his[0].channel].map(|id| id.to_string());
    let posts = [world.posts(alice.channel), world.posts(hers[0].channel)].concat();
    for seen in posts.iter().chain([&panel]) {
        let leaks = secrets.iter().any(|id| seen.says(id)) || seen.says("Secret society");
        assert!(!leaks, "{seen:?}");
    }
}

#[tokio::test]
async fn the_closest_rating_is_paired_first_and_a_distant_one_only_after_waiting() {
    let world = World::new().await;
    let [alice, bartek, celia] = three_seekers(&world);
    let darek = world.administrator().in_direct_messages();
    find(&alice, &[]).await;
    set_rating_in_queue(&world, &alice, 1850).await;
    find(&bartek, &[]).await.assert_private(WAITING);
    let duel = world.duel_across_servers_after(find(&celia, &[])).await;
    assert!(duel.players.iter().all(|player| player.id != alice.id));

    find(&darek, &[]).await.assert_says("**Alice** (1850)");
    pass(&world, Duration::from_mins(16)).await;
    assert_eq!(world.records().await.len(), 1);
    let waiting = pass(&world, Duration::from_mins(15));
    let duel = world.duel_across_servers_after(waiting).await;
    assert!(duel.players.iter().any(|player| player.id == alice.id));
}

#[tokio::test]
async fn a_listed_seat_is_taken_on_its_terms_and_only_once() {
    let world = World::new().await;
    let [alice, bartek, celia] = three_seekers(&world);
    find(&alice, &[("pace", &"1 hour"), ("mode", &"Casual")]).await;
    let bartek_sees = find(&bartek, &[]).await;
    let celia_sees = find(&celia, CASUAL).await;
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
    let panel = find(&alice, CASUAL).await;
    alice.choose(&panel, "queue:computer", &[&"beginner"]).await;
    assert_eq!(world.records().await.len(), 1);

    let panel = find(&alice, &[]).await;
    panel.assert_says(WAITING).assert_says("Casual game");
    let cancel = panel.control("queue:cancel").custom_id.clone().unwrap();
    let forged = bartek.tap_id(&cancel).await;
    forged.assert_private("for someone else");
    let left = alice.tap(&panel, &cancel).await;
    left.assert_private("not in the queue");
    find(&bartek, CASUAL).await.assert_says("Nobody else");
}

#[tokio::test]
async fn a_seeker_is_told_when_nobody_came() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    find(&alice, &[]).await;
    world.wait_hours(73).await;
    let notice = post_for(&world, &alice, "no opponent was found").await;
    assert!(notice.pings_only(&alice));
    find(&bartek, &[]).await.assert_says("Nobody else");

    world.wait_hours(7 * 24).await;
    let hers = format!("SELECT count(*) FROM seeks WHERE player = {alice} AND ?1");
    world.until_none(&hers).await;
}

#[tokio::test]
async fn closed_direct_messages_are_found_before_joining() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    world.update_user(alice.id, |it| it.accepts_direct_messages = false);
    let refusal = find(&alice, &[("board", &"In my direct messages")]).await;
    refusal.assert_private("direct messages");
    find(&bartek, &[]).await.assert_says("Nobody else");
}

#[tokio::test]
async fn a_crowd_that_joins_at_once_and_twice_each_is_paired_once_each() {
    let world = World::new().await;
    let names = ["Ela", "Filip", "Gosia", "Henio", "Iza", "Jan", "Kasia"];
    let crowd = names.map(|name| world.add_person(name));
    for person in &crowd {
        let panel = find(person, CASUAL).await;
        person.tap(&panel, "queue:cancel").await;
    }
    let twice = crowd.iter().chain(&crowd);
    let sent = Vec::from_iter(twice.map(|it| it.send_command("duel find", &[]).unwrap()));
    for request in sent {
        request.answer().await;
    }
    assert_eq!(world.records().await.len(), 3);
    let seated_twice = "SELECT count(*) - count(DISTINCT player) FROM seats WHERE ?1";
    world.until_none(seated_twice).await;
    let waiting = "SELECT count(*) != 1 FROM seeks WHERE state = 'waiting' AND ?1";
    world.until_none(waiting).await;
}

#[tokio::test]
async fn a_seeker_outlasts_a_kill() {
    let world = World::with_process().await;
    let [alice, bartek, _] = three_seekers(&world);
    find(&alice, &[]).await.assert_private(WAITING);
    world.kill_bot().await;
    world.start_bot().await;
    let mut duel = world.duel_across_servers_after(find(&bartek, &[])).await;
    world.kill_bot().await;
    world.start_bot().await;
    duel.make_first_picks().await;
    duel.assert_stored().await;
    assert_eq!(world.records().await.len(), 1);
}
