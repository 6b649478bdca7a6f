//! The gateway's failures and limits.

use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::connect_async;

use super::puppet::Puppet;
use crate::support::Disconnection;

async fn starts_left(bot: &Puppet) -> Value {
    bot.get("/gateway/bot").await["session_start_limit"]["remaining"].take()
}

#[tokio::test]
async fn a_stalled_upgrade_stays_unanswered_while_later_ones_succeed() {
    let bot = Puppet::new().await;
    let mut changes = bot.discord.changes();
    bot.discord.stall_gateway(true);
    let stalled = tokio::spawn(connect_async(bot.gateway_url()));
    while bot.discord.connections_stalled() == 0 {
        changes.changed().await.unwrap();
    }
    bot.discord.stall_gateway(false);
    bot.connect().await;
    assert!(!stalled.is_finished());
}

#[tokio::test]
async fn a_refused_identify_counts_towards_the_daily_limit() {
    let bot = Puppet::new().await;
    let identify = async || {
        let mut socket = bot.open_socket().await;
        socket.identify().await;
        socket.frame().await
    };
    bot.discord
        .refuse_identify(Some(Disconnection::InvalidSession));
    assert_eq!(identify().await, json!({ "op": 9, "d": false }));
    bot.discord
        .refuse_identify(Some(Disconnection::Close(4000)));
    assert_eq!(identify().await["close"], 4000);
    assert_eq!(bot.discord.identifies(), 2);
    assert_eq!(starts_left(&bot).await, 998);

    bot.discord.refuse_identify(None);
    bot.discord.set_session_starts_left(1);
    assert_eq!(identify().await["t"], "READY");
    assert!(bot.discord.take_violations().is_empty());
    assert_eq!(identify().await["close"], 4004);
    assert_eq!(bot.discord.take_violations().len(), 1);

    bot.discord.advance_clock(Duration::from_hours(24));
    assert_eq!(starts_left(&bot).await, 1000);
}

#[tokio::test]
async fn any_event_can_be_sent() {
    let bot = Puppet::new().await;
    let mut socket = bot.connect().await;
    let nonsense = json!({ "id": [] });
    bot.discord.send_event(None, "CHANNEL_UPDATE", &nonsense);
    assert_eq!(socket.event("CHANNEL_UPDATE").await, nonsense);
}
