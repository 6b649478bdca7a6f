//! Whether players can be heard and answered. Clocks run only while they can.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardManager};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use crate::discord::Bot;
use crate::discord::api::Failure;

const GATEWAY_POLL: Duration = Duration::from_millis(250);
const API_POLL: Duration = Duration::from_secs(60);
/// The least time between two looks at the API, however many answers are lost.
const API_MIN_INTERVAL: Duration = Duration::from_secs(5);

/// Keeps `is_reachable` current, for ever.
pub async fn watch(
    bot: &Bot,
    manager: &ShardManager,
    shards: u32,
    is_reachable: &watch::Sender<bool>,
) {
    let api_is_up = AtomicBool::new(true);
    // It polls, as serenity reports no change of stage when it restarts a shard.
    let gateway = async {
        loop {
            let connected = connected_shards(manager).await == shards as usize;
            bot.metrics.set_connected(connected);
            let is = connected && api_is_up.load(Relaxed);
            is_reachable.send_if_modified(|was| std::mem::replace(was, is) != is);
            sleep(GATEWAY_POLL).await;
        }
    };
    tokio::select! {
        () = gateway => {}
        () = watch_api(bot, &api_is_up) => {}
    }
}

async fn connected_shards(manager: &ShardManager) -> usize {
    let runners = manager.runners.lock().await;
    let stages = runners.values().map(|runner| runner.stage);
    stages
        .filter(|&stage| stage == ConnectionStage::Connected)
        .count()
}

/// The gateway can stay up while the rest of Discord is down, and then nobody can move.
async fn watch_api(bot: &Bot, is_up: &AtomicBool) {
    loop {
        timeout(API_POLL, bot.api.answer_lost()).await.ok();
        while let Err(failure @ Failure::Temporary { .. }) = bot.api.gateway().await {
            if is_up.swap(false, Relaxed) {
                tracing::warn!("clocks are stopped until Discord answers again: {failure}");
            }
            sleep(API_MIN_INTERVAL).await;
        }
        is_up.store(true, Relaxed);
        sleep(API_MIN_INTERVAL).await;
    }
}
