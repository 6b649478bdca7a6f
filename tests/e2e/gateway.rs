//! The gateway fails, refuses the bot, or sends what the bot cannot read.

use std::time::Duration;

use duelbot::internal::GatewayWaits;
use serde_json::json;

use crate::support::{Disconnection, Quirk, World};

const SHORT_WAITS: GatewayWaits = GatewayWaits {
    answer: Duration::from_secs(2),
    first_reconnect: Duration::from_millis(50),
    longest_reconnect: Duration::from_millis(200),
    between_identifies: Duration::from_millis(100),
    longest_between_identifies: Duration::from_secs(1),
};
const GATEWAY_LOOK_UPS: &str = "GET /gateway/bot";

async fn impatient_world() -> World {
    let world = World::without_bot(Some(1)).await;
    world.gateway_waits.set(SHORT_WAITS);
    world.start_bot().await;
    world.until_heartbeat().await;
    world
}

/// A world whose bot is a process that serves `/health` and `/metrics`.
async fn monitored_world() -> World {
    let world = World::without_bot(None).await;
    let settings = "DUELBOT_METRICS_ADDRESS=127.0.0.1:0";
    std::fs::write(world.folder().join(".env"), settings).unwrap();
    world.start_bot().await;
    world.until_heartbeat().await;
    world
}

async fn get(world: &World, page: &str) -> reqwest::Response {
    let log = world.log();
    let (_, address) = log
        .lines()
        .find_map(|it| it.split_once("/metrics on "))
        .unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    client
        .get(format!("http://{address}/{page}"))
        .send()
        .await
        .unwrap()
}

async fn until_logged(world: &World, words: &str) {
    world.until(words, || world.log().contains(words)).await;
}

#[tokio::test]
async fn an_upgrade_that_is_never_answered_is_given_up_and_its_time_given_back() {
    let world = impatient_world().await;
    let mut duel = world.duel().await;
    world.settle().await;

    world.stall_gateway(true);
    world.drop_gateway(Disconnection::Reset);
    world
        .until("a second try", || world.connections_stalled() > 1)
        .await;
    world
        .execute("UPDATE heartbeat SET beat_at = beat_at - 60")
        .await;
    world.stall_gateway(false);

    duel.play(duel.any_move()).await;
    let missing = "SELECT 1 - count(*) FROM outages WHERE ended_at - began_at >= 60 AND ?1";
    world.until_none(missing).await;
}

#[tokio::test]
async fn while_an_upgrade_is_not_answered_health_fails_and_the_log_says_so() {
    let world = monitored_world().await;
    assert_eq!(get(&world, "health").await.status(), 200);

    world.stall_gateway(true);
    world.drop_gateway(Disconnection::Reset);
    world
        .until("a try", || world.connections_stalled() > 0)
        .await;
    assert_eq!(get(&world, "health").await.status(), 503);
    until_logged(&world, "clocks are stopped").await;
    world.stop_bot().await;
}

#[tokio::test]
async fn each_refused_identify_doubles_the_wait_before_the_next() {
    for refusal in [Disconnection::InvalidSession, Disconnection::Close(4000)] {
        let world = impatient_world().await;
        let earlier = world.requests(GATEWAY_LOOK_UPS).len();
        world.refuse_identify(Some(refusal));
        world.drop_gateway(Disconnection::InvalidSession);
        world
            .until("four refusals", || world.identifies() > 4)
            .await;

        // The bot looks up its session limit just before each Identify.
        let look_ups = world.requests(GATEWAY_LOOK_UPS);
        let waited = look_ups[earlier + 3].arrived - look_ups[earlier].arrived;
        assert!(waited >= (2 + 4 + 8) * SHORT_WAITS.between_identifies);

        world.refuse_identify(None);
        world
            .spectator()
            .type_("games", &[])
            .await
            .assert_private("no open games");
    }
}

#[tokio::test]
async fn the_days_last_identify_is_kept_until_the_limit_resets() {
    let world = impatient_world().await;
    let earlier = world.requests(GATEWAY_LOOK_UPS).len();
    world.set_session_starts_left(1);
    world.drop_gateway(Disconnection::InvalidSession);
    let has_looked_twice = || world.requests(GATEWAY_LOOK_UPS).len() >= earlier + 2;
    world
        .until("a second look at the limit", has_looked_twice)
        .await;
    assert_eq!(world.identifies(), 1);

    world.pass_hours(25);
    world
        .spectator()
        .type_("games", &[])
        .await
        .assert_private("no open games");
}

#[tokio::test]
async fn a_refused_identify_is_logged_with_its_cause() {
    let world = World::without_bot(None).await;
    world.refuse_identify(Some(Disconnection::Close(4008)));
    world.launch_bot();
    until_logged(&world, "the gateway refused our Identify").await;
    until_logged(&world, "code 4008").await;
}

#[tokio::test]
async fn a_close_that_rules_out_reconnecting_ends_the_program() {
    for (code, words) in [(4004, "Discord rejected"), (4012, "code 4012")] {
        let world = World::without_bot(None).await;
        world.refuse_identify(Some(Disconnection::Close(code)));
        let ended = world.duelbot(&["run"]).await;
        let printed = String::from_utf8_lossy(&ended.stderr);
        assert!(
            !ended.status.success() && printed.contains(words),
            "{printed}"
        );
        assert_eq!(world.identifies(), 1);
    }
}

#[tokio::test]
async fn the_shards_are_started_again_when_discord_wants_more() {
    let world = impatient_world().await;
    world.advise_shards(2);
    world.drop_gateway(Disconnection::Close(4011));
    world
        .until("two shards", || world.connected_shards() == 2)
        .await;
    world
        .spectator()
        .type_("games", &[])
        .await
        .assert_private("no open games");
}

#[tokio::test]
async fn a_player_whom_discord_describes_oddly_can_play() {
    for quirk in [
        Quirk::NullSkuId,
        Quirk::PublicFlagsAsString,
        Quirk::NoChannelId,
    ] {
        let world = World::new().await;
        for player in world.players() {
            world.set_quirk(player.id, quirk);
        }
        let mut duel = world.duel().await;
        duel.play(duel.any_move()).await;
        duel.play_from_hand(duel.any_move()).await;
        duel.assert_stored().await;
        assert!(
            !duel
                .mover()
                .complete("card", "name", "baths")
                .await
                .is_empty()
        );
    }
}

#[tokio::test]
async fn an_event_that_cannot_be_read_is_logged_and_counted() {
    let world = monitored_world().await;
    for name in ["CHANNEL_DELETE", "INTERACTION_CREATE"] {
        world.send_event(Some(world.guild), name, &json!({ "id": [] }));
        until_logged(&world, &format!("cannot be read: {name}")).await;
    }
    world
        .spectator()
        .type_("games", &[])
        .await
        .assert_private("no open games");
    let report = get(&world, "metrics").await.text().await.unwrap();
    assert!(
        report.contains("duelbot_unreadable_events_total 2\n"),
        "{report}"
    );
}

#[tokio::test]
async fn the_outbox_lag_has_fractions_of_a_second() {
    let world = monitored_world().await;
    world.duel().await;
    world.settle().await;
    let report = get(&world, "metrics").await.text().await.unwrap();
    let mut lines = report.lines();
    let sum = lines.find_map(|it| it.strip_prefix("duelbot_outbox_lag_seconds_sum "));
    assert_ne!(
        sum.unwrap().parse::<f64>().unwrap().fract(),
        0.0,
        "{report}"
    );
}
