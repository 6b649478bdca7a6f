//! Whatever Discord or the process does, the game goes on and no move is lost or doubled.

use std::time::Duration;

use crate::support::{Disconnection, Duel, Fault, World};

const POSTS: &str = "POST /channels/*/messages";

/// Plays a move that hands over the turn, and checks that exactly one board and one ping follow.
async fn hand_over(world: &World, duel: &mut Duel<'_>) {
    let (before, mover) = (world.posts(duel.channel).len(), duel.mover());
    while duel.mover().id == mover.id {
        duel.play_from_hand(duel.any_move()).await;
    }
    world.settle().await;
    let posts = world.posts(duel.channel);
    assert!(
        matches!(&posts[before..], [board] if board.pings_only(&duel.mover())),
        "{posts:?}"
    );
    assert_one_board(world, duel).await;
}

async fn assert_one_board(world: &World, duel: &Duel<'_>) {
    let messages = world.messages(duel.channel).into_iter();
    assert_eq!(
        Vec::from_iter(messages.filter(|it| it.offers("hand:"))),
        [duel.board().await]
    );
    duel.assert_stored().await;
}

async fn goes_on_despite(pattern: &str, fault: Fault, times: usize) {
    let world = World::new().await;
    let mut duel = world.duel().await;
    world.settle().await;
    world.fail(pattern, fault, times);
    hand_over(&world, &mut duel).await;
    assert!(world.faults_are_spent());
    hand_over(&world, &mut duel).await;
}

#[tokio::test]
async fn a_5xx_before_the_post_was_applied() {
    // More than the sender's own tries, so that the outbox must back off.
    goes_on_despite(POSTS, Fault::FailBefore(502), 4).await;
}

#[tokio::test]
async fn a_5xx_after_the_post_was_applied() {
    goes_on_despite(POSTS, Fault::FailAfter(500), 4).await;
}

#[tokio::test]
async fn a_5xx_on_deleting_the_old_board() {
    goes_on_despite("DELETE /channels/**", Fault::FailAfter(503), 1).await;
}

#[tokio::test]
async fn a_5xx_on_the_private_answer() {
    goes_on_despite("POST /interactions/**", Fault::FailBefore(502), 1).await;
}

#[tokio::test]
async fn a_request_that_hangs_after_it_was_applied() {
    goes_on_despite(POSTS, Fault::HangAfter, 1).await;
}

#[tokio::test]
async fn a_429_is_waited_out() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    world.settle().await;
    let retry_after = Duration::from_secs(2);
    world.fail(
        POSTS,
        Fault::RateLimit {
            retry_after,
            global: true,
        },
        1,
    );
    hand_over(&world, &mut duel).await;

    let posts = world.requests(POSTS);
    let [.., refused, repeated] = &posts[..] else {
        unreachable!()
    };
    assert_eq!(refused.status, Some(429));
    assert!(repeated.arrived - refused.arrived >= retry_after);
}

#[tokio::test]
async fn a_5xx_after_a_thread_was_opened_makes_no_second_thread() {
    let world = World::new().await;
    world.duel().await;
    world.fail(
        "POST /channels/*/messages/*/threads",
        Fault::FailAfter(500),
        1,
    );
    let mut second = world.duel().await;
    assert_eq!(world.threads(world.channel), [second.channel]);
    second.play(second.any_move()).await;
    second.assert_stored().await;
}

#[tokio::test]
async fn one_stuck_channel_delays_no_other() {
    let world = World::new().await;
    let mut stuck = world.duel().await;
    let [alice, bartek] = world
        .players()
        .map(|player| player.at(world.add_text_channel("free")));
    let mut free = world
        .duel_between(&alice, &bartek.at(alice.channel), &[])
        .await;
    world.settle().await;

    let stuck_posts = format!("POST /channels/{}/messages", stuck.channel);
    world.fail(&stuck_posts, Fault::Hang, usize::MAX);
    let before = world.posts(stuck.channel).len();
    stuck.play_from_hand(stuck.any_move()).await;
    free.finish_draft().await;
    free.board().await;
    assert_eq!(world.posts(stuck.channel).len(), before);

    world.clear_faults();
    world.settle().await;
    assert_one_board(&world, &stuck).await;
}

#[tokio::test]
async fn a_dropped_gateway() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    for how in [
        Disconnection::Reset,
        Disconnection::Close(4000),
        Disconnection::Reconnect,
    ] {
        world.settle().await;
        world.drop_gateway(how);
        hand_over(&world, &mut duel).await;
    }
}

#[tokio::test]
async fn the_process_killed_at_any_point_of_a_move() {
    let world = World::with_process().await;
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    // Each of these holds the bot at one step of a move, where it is then killed.
    let points = [
        ("POST /interactions/**", Fault::Hang),
        (POSTS, Fault::Hang),
        (POSTS, Fault::HangAfter),
        ("DELETE /channels/**", Fault::Hang),
        ("DELETE /channels/**", Fault::HangAfter),
    ];
    for (pattern, fault) in points {
        world.settle().await;
        let discard = *duel
            .game
            .state()
            .legal_moves()
            .iter()
            .find(|mv| mv.to_string().starts_with("discard"))
            .unwrap();
        let (panel, button, mover) = (duel.open(discard).await, duel.button(discard), duel.mover());
        world.fail(pattern, fault, 1);
        mover.send_tap(&panel, &button).unwrap();
        world
            .until("the bot to reach that point", || world.faults_are_spent())
            .await;
        world.kill_bot().await;
        world.clear_faults();
        world.start_bot().await;

        duel.mirror(discard);
        mover
            .tap(&panel, &button)
            .await
            .assert_private("has moved on");
        world.settle().await;
        assert!(duel.board().await.pings_only(&duel.mover()));
        assert_one_board(&world, &duel).await;
    }
}

#[tokio::test]
async fn it_starts_as_many_shards_as_discord_advises() {
    let world = World::without_bot(Some(1)).await;
    world.advise_shards(2);
    world.start_bot().await;

    world.until_heartbeat().await;
    assert_eq!(world.connected_shards(), 2);
    let mut duel = world.duel().await;
    world.settle().await;
    hand_over(&world, &mut duel).await;
}
