//! A live pairing, which both players must confirm.

use std::time::Duration;

use super::seekers::{LIVE, WAITING, find, pass, post_for, three_seekers};
use crate::support::World;

const QUESTION: &str = "Are you there?";

#[tokio::test]
async fn a_live_game_starts_once_both_have_confirmed_even_across_a_kill() {
    let world = World::with_process().await;
    let [alice, bartek, celia] = three_seekers(&world);
    find(&alice, LIVE).await.assert_private(WAITING);
    let panel = find(&bartek, LIVE).await;
    let request = post_for(&world, &alice, QUESTION).await;
    assert!(request.pings_only(&alice) && !request.says("Bartek"));
    find(&celia, LIVE).await.assert_says("Nobody else");

    let confirmed = bartek.tap(&panel, "I am here").await;
    confirmed.assert_private("You have confirmed");
    assert!(world.records().await.is_empty());
    world.settle().await;
    world.kill_bot().await;
    world.start_bot().await;

    let confirming = alice.tap(&request, "I am here");
    let mut duel = world.duel_across_servers_after(confirming).await;
    duel.make_first_picks().await;
    alice.tap(&request, "I am here").await;
    assert_eq!(world.records().await.len(), 1);
    for player in [alice, bartek] {
        let standing = world.messages(player.channel);
        assert!(standing.iter().all(|it| it.find("queue:").is_none()));
    }
}

#[tokio::test]
async fn whoever_does_not_confirm_leaves_and_the_other_keeps_their_place() {
    let world = World::new().await;
    let [alice, bartek, celia] = three_seekers(&world);
    find(&alice, LIVE).await;
    let panel = find(&bartek, LIVE).await;
    let request = post_for(&world, &alice, QUESTION).await;
    bartek.tap(&panel, "I am here").await;
    pass(&world, Duration::from_secs(61)).await;

    post_for(&world, &alice, "did not confirm in time").await;
    post_for(&world, &bartek, "You keep your place").await;
    assert!(world.reread(&request).is_none());
    let late = alice.tap(&request, "I am here").await;
    late.assert_private("not in the queue");

    let panel = find(&celia, LIVE).await;
    panel.assert_private(QUESTION);
    celia.tap(&panel, "Leave the queue").await;
    find(&bartek, &[]).await.assert_private(WAITING);
    assert!(world.records().await.is_empty());
}

#[tokio::test]
async fn a_confirmation_that_the_bot_was_down_for_is_asked_for_again() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    find(&alice, LIVE).await;
    find(&bartek, LIVE).await;
    let first = post_for(&world, &alice, QUESTION).await;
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
    pass(&world, Duration::from_secs(61)).await;
    // Her 15 minutes in the queue did not run while the bot was down.
    find(&alice, &[]).await.assert_private(WAITING);
    let posts = world.posts(alice.channel);
    assert!(!posts.iter().any(|it| it.says("no opponent was found")));
}
