//! A live pairing, which both players must confirm.

use std::time::Duration;

use super::seekers::{LIVE, QUESTION, WAITING, live_pairing, post_for, seat_of, three_seekers};
use crate::support::World;

#[tokio::test]
async fn a_live_game_starts_once_both_have_confirmed_and_leaves_no_question_behind() {
    let world = World::new().await;
    let [alice, bartek, celia] = three_seekers(&world);
    let [request, panel] = live_pairing(&world, [&alice, &bartek]).await;
    assert!(request.pings_only(&alice) && !request.says("Bartek"));
    panel.assert_private(QUESTION);
    celia.find(LIVE).await.assert_says("Nobody else");

    let confirmed = bartek.tap(&panel, "I am here").await;
    confirmed.assert_private("You have confirmed");
    bartek.tap(&panel, "I am here").await;
    world.settle().await;
    assert!(world.records().await.is_empty());
    let his_posts = world.posts(bartek.channel);
    assert!(his_posts.iter().all(|it| it.find("queue:").is_none()));

    let confirming = alice.tap(&request, "I am here");
    world.duel_across_servers_after(confirming).await;
    alice.tap(&request, "I am here").await;
    assert_eq!(world.records().await.len(), 1);
    assert!(world.reread(&request).is_none());
}

#[tokio::test]
async fn taking_a_live_seat_needs_both_to_confirm_and_backing_out_restores_ones_own_terms() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    alice.find(LIVE).await;
    let list = bartek.find(&[]).await;
    let seat = seat_of(&alice, &list);
    let panel = bartek.choose(&list, "queue:take", &[&seat]).await;
    panel.assert_says(QUESTION).assert_says("live");
    bartek.tap(&panel, "I am here").await;

    let request = post_for(&world, &alice, QUESTION).await;
    alice.tap(&request, "Leave the queue").await;
    post_for(&world, &bartek, "You keep your place").await;
    let panel = bartek.find(&[]).await;
    panel.assert_says(WAITING).assert_says("48 hours");
    assert!(world.records().await.is_empty());
}

#[tokio::test]
async fn missing_two_pairings_right_after_asking_for_them_costs_time_out_of_the_queue() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    alice.find(LIVE).await;
    for _ in 0..2 {
        bartek.find(LIVE).await.assert_private(QUESTION);
        let question = alice.find(&[]).await;
        alice.tap(&question, "I am here").await;
        world.wait_for(Duration::from_secs(61)).await;
    }
    bartek.find(LIVE).await.assert_private("closed to you");
    alice.find(&[]).await.assert_private(WAITING);
}

#[tokio::test]
async fn whoever_does_not_confirm_leaves_and_the_other_keeps_their_place() {
    let world = World::new().await;
    let [alice, bartek, celia] = three_seekers(&world);
    let [request, panel] = live_pairing(&world, [&alice, &bartek]).await;
    bartek.tap(&panel, "I am here").await;
    world.wait_for(Duration::from_secs(61)).await;

    post_for(&world, &alice, "did not confirm in time").await;
    post_for(&world, &bartek, "You keep your place").await;
    assert!(world.reread(&request).is_none());
    let late = alice.tap(&request, "I am here").await;
    late.assert_private("not in the queue");

    let panel = celia.find(LIVE).await;
    panel.assert_private(QUESTION);
    celia.tap(&panel, "Leave the queue").await;
    bartek.find(&[]).await.assert_private(WAITING);
    assert!(world.records().await.is_empty());
}

#[tokio::test]
async fn a_confirmation_that_the_bot_was_down_for_is_asked_for_again() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    let [first, _] = live_pairing(&world, [&alice, &bartek]).await;
    world.settle().await;
    world.until_heartbeat().await;
    world.stop_bot().await;
    world.pass_hours(1);
    let an_hour_down = "UPDATE heartbeat SET beat_at = beat_at - 3600";
    world.execute(an_hour_down).await;
    world.start_bot().await;
    world.settle().await;

    let second = post_for(&world, &alice, QUESTION).await;
    assert!(second.pings_only(&alice) && world.reread(&first).is_none());
    alice.tap(&second, "I am here").await;
    world.wait_for(Duration::from_secs(61)).await;
    // Her 15 minutes in the queue did not run while the bot was down.
    alice.find(&[]).await.assert_private(WAITING);
    let posts = world.posts(alice.channel);
    assert!(!posts.iter().any(|it| it.says("no opponent was found")));
}
