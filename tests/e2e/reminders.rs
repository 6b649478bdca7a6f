//! Reminders, and the preferences that govern them.

use crate::support::{ChannelKind, Duel, Id, Person, Seen, World};

fn reminders(world: &World, channel: Id) -> Vec<Seen> {
    let posts = world.posts(channel).into_iter();
    posts
        .filter(|post| post.says("waiting for your move"))
        .collect()
}

/// Another game in a channel of its own, in which it is `player`'s turn.
async fn game_awaiting<'w>(world: &'w World, player: &Person, channel: Id) -> Duel<'w> {
    let opponent = world.spectator().at(channel);
    let mut duel = world
        .duel_between(&player.at(channel), &opponent, &[])
        .await;
    if duel.mover().id != player.id {
        duel.play(duel.any_move()).await;
    }
    duel
}

#[tokio::test]
async fn a_turn_gets_two_reminders_and_no_more() {
    let world = World::new().await;
    let duel = world.duel().await;
    for (hours, expected) in [(23, 0), (2, 1), (16, 1), (2, 2), (4, 2), (24, 2)] {
        world.wait_hours(hours).await;
        assert_eq!(reminders(&world, world.channel).len(), expected);
    }
    for reminder in reminders(&world, world.channel) {
        assert!(reminder.pings_only(&duel.mover()));
        reminder
            .assert_says(&duel.waiter().name())
            .assert_says("Time runs out");
    }
}

#[tokio::test]
async fn no_reminder_comes_after_the_move() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    world.wait_hours(23).await;
    duel.play(duel.any_move()).await;
    world.wait_hours(20).await;
    assert_eq!(reminders(&world, world.channel), []);
}

#[tokio::test]
async fn reminders_can_be_turned_off() {
    let world = World::new().await;
    let duel = world.duel().await;
    duel.mover()
        .type_("preferences", &[("reminders", &"Off")])
        .await
        .assert_private("**Off**");
    world.wait_hours(45).await;
    assert_eq!(reminders(&world, world.channel), []);
}

#[tokio::test]
async fn quiet_hours_move_a_reminder_earlier() {
    let world = World::new().await;
    let duel = world.duel().await;
    // The first reminder is due 24 hours on, so at this hour of the day.
    let hour = world.now() / 3600 % 24;
    let (from, until) = ((hour + 24 - 6) % 24, (hour + 3) % 24);
    let player = duel.mover();
    let without_zone = player
        .type_(
            "preferences",
            &[("quiet_from", &from), ("quiet_until", &until)],
        )
        .await;
    without_zone.assert_private("need your time zone");
    player
        .type_("preferences", &[("time_zone", &"Atlantis")])
        .await
        .assert_private("not a known time zone");
    let options = [
        ("time_zone", &"reykjavik" as _),
        ("quiet_from", &from as _),
        ("quiet_until", &until as _),
    ];
    player
        .type_("preferences", &options)
        .await
        .assert_private(r"Atlantic\/Reykjavik");

    world.wait_hours(16).await;
    assert_eq!(reminders(&world, world.channel).len(), 0);
    world.wait_hours(2).await;
    assert_eq!(reminders(&world, world.channel).len(), 1);
}

#[tokio::test]
async fn time_zones_are_suggested_by_city() {
    let world = World::new().await;
    let suggestions = world
        .spectator()
        .complete("preferences", "time_zone", "new y")
        .await;
    assert_eq!(
        Vec::from_iter(suggestions.iter().map(|it| &it.name)),
        ["America/New_York"]
    );
}

#[tokio::test]
async fn reminders_that_are_due_together_become_one_on_each_server() {
    let world = World::new().await;
    let [alice, _] = world.players();
    let elsewhere = world.add_guild("Elsewhere");
    let far = world.add_channel(elsewhere, ChannelKind::Text, "far");
    let channels = [world.channel, world.add_text_channel("second"), far];
    for channel in channels {
        game_awaiting(&world, &alice, channel).await;
    }

    world.wait_hours(25).await;
    let [first, second, far] = channels.map(|channel| reminders(&world, channel));
    let here = [first, second].concat();
    assert_eq!((here.len(), far.len()), (1, 1));
    here[0].assert_says("2 duels are waiting");
    far[0].assert_says("a duel is waiting");
}

#[tokio::test]
async fn by_direct_message_they_become_one_in_all_and_fall_back_if_it_is_refused() {
    let world = World::new().await;
    let [alice, _] = world.players();
    let far = world.add_channel(world.add_guild("Elsewhere"), ChannelKind::Text, "far");
    for channel in [world.channel, far] {
        game_awaiting(&world, &alice, channel).await;
    }
    alice
        .type_("preferences", &[("reminders", &"By direct message")])
        .await;

    world.wait_hours(25).await;
    let direct = reminders(&world, world.direct_channel(alice.id));
    assert_eq!(direct.len(), 1);
    direct[0].assert_says("2 duels are waiting");
    assert_eq!(reminders(&world, world.channel), []);

    world.update_user(alice.id, |user| user.accepts_direct_messages = false);
    world.wait_hours(18).await;
    assert_eq!(
        [world.channel, far].map(|channel| reminders(&world, channel).len()),
        [1, 1]
    );
}

#[tokio::test]
async fn a_time_zone_is_taken_as_people_type_it() {
    let world = World::new().await;
    for (typed, shown) in [("Kraków", "Warsaw"), ("UTC+1", "UTC+01")] {
        let answer = world
            .spectator()
            .type_("preferences", &[("time_zone", &typed)])
            .await;
        answer.assert_private(shown).assert_says("where it is");
    }
}
