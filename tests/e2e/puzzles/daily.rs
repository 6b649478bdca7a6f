//! The puzzle of the day, its streaks and its post.

use super::solver::id_on;
use crate::support::{Id, Seen, World};

/// A world in which the day has most of its hours left.
async fn early_in_a_day() -> World {
    let world = World::new().await;
    world.pass_hours(25 - (world.now() / 3600 % 24) as u64);
    world
}

async fn post_in(world: &World, channel: Id, words: &str) -> Seen {
    let fits = |it: &Seen| it.channel == channel && it.offers("puzzle:daily") && it.says(words);
    world.message(words, fits).await
}

async fn set_up(world: &World, name: &str) -> Id {
    let (channel, darek) = (world.add_text_channel(name), world.administrator());
    let settings = darek.type_("setup", &[("puzzle_channel", &channel)]).await;
    settings.assert_private(&format!("Daily puzzle: <#{channel}>"));
    channel
}

#[tokio::test]
async fn everyone_gets_the_same_puzzle_and_a_streak_needs_one_on_each_day() {
    let world = early_in_a_day().await;
    let [alice, bartek] = world.players();
    let panel = alice.type_("puzzle", &[]).await;
    assert!(panel.assert_private("Puzzle of the day").has_picture());
    let elsewhere = bartek.in_direct_messages().type_("puzzle", &[]).await;
    assert_eq!(id_on(&elsewhere), id_on(&panel));

    let solved = world.solve(&alice, &panel).await;
    solved
        .assert_says("first try")
        .assert_says("streak: 1 day.");
    alice.type_("puzzle", &[]).await.assert_says("Rated puzzle");

    world.pass_hours(24);
    let next = alice.type_("puzzle", &[]).await;
    assert_ne!(id_on(&next), id_on(&panel));
    let solved = world.solve(&alice, &next).await;
    solved.assert_says("streak: 2 days.");

    world.pass_hours(24);
    let too_late = alice.type_("puzzle", &[]).await;
    too_late.assert_says("streak: 2 days.");
    world.pass_hours(24);
    assert!(!world.solve(&alice, &too_late).await.says("streak"));
}

#[tokio::test]
async fn the_post_names_its_solvers_until_they_are_forgotten_and_is_replaced_each_day() {
    let world = early_in_a_day().await;
    let channel = set_up(&world, "puzzles").await;
    let (alice, starred) = (world.players()[0].at(channel), world.add_person("*Ola*"));
    let post = post_in(&world, channel, "Nobody yet").await;
    assert!(post.has_picture() && post.pings.is_empty());

    let panel = alice.tap(&post, "Solve it").await;
    world.solve(&alice, &alice.miss(&panel).await).await;
    post_in(&world, channel, "✅ Alice · 🔥 1").await;

    let in_private = starred.in_direct_messages();
    let panel = in_private.type_("puzzle", &[]).await;
    world.solve(&in_private, &panel).await;
    world.settle().await;
    world.reread(&post).unwrap().assert_says("Solvers: 1");
    starred.at(channel).tap(&post, "Solve it").await;
    post_in(&world, channel, r"⭐ \*Ola\* · 🔥 1").await;

    alice.be_forgotten().await;
    assert!(!post_in(&world, channel, "Solvers: 1").await.says("Alice"));
    for table in ["puzzle_solvers", "puzzle_attempts", "daily_solvers"] {
        let own = format!("{table} WHERE player IN ({alice}) OR player < 0");
        assert_eq!(world.count_rows(&own).await, 0, "{table}");
    }

    world.pass_hours(72);
    assert_ne!(post_in(&world, channel, "Nobody yet").await.id, post.id);
    world.settle().await;
    assert_eq!(world.messages(channel).len(), 1);
    assert_eq!(world.posts(channel).len(), 2);
}

#[tokio::test]
async fn the_post_follows_its_channel_and_goes_when_it_is_switched_off() {
    let world = early_in_a_day().await;
    let first = set_up(&world, "first").await;
    post_in(&world, first, "Puzzle of the day").await;
    let second = set_up(&world, "second").await;
    post_in(&world, second, "Puzzle of the day").await;
    world.settle().await;
    assert!(world.messages(first).is_empty());

    let reset = [("reset", &"Channel of the daily puzzle" as _)];
    world.administrator().type_("setup", &reset).await;
    world.wait_hours(24).await;
    assert!(world.messages(second).is_empty());
    assert_eq!(world.count_rows("daily_posts").await, 0);
}
