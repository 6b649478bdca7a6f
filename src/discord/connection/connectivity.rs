//! Whether the bot can hear players and answer them. Clocks run only while it can.

use std::collections::HashSet;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::gateway::ShardId;
use crate::discord::api::{Api, Failure};
use crate::metrics::Metrics;

const API_CHECK_INTERVAL: Duration = Duration::from_secs(60);
/// The least time between two checks of the API, however many answers are lost.
const SHORTEST_API_CHECK_INTERVAL: Duration = Duration::from_secs(5);

pub struct Connectivity {
    parts: watch::Sender<Parts>,
    is_reachable: watch::Sender<bool>,
    metrics: Metrics,
}

/// The parts of Discord that can fail on their own.
#[derive(Default)]
struct Parts {
    connected_shards: HashSet<u32>,
    all_shards_are_connected: bool,
    api_is_down: bool,
}

impl Connectivity {
    pub fn new(metrics: Metrics) -> Connectivity {
        Connectivity {
            parts: watch::Sender::default(),
            is_reachable: watch::Sender::new(false),
            metrics,
        }
    }

    /// True while every shard is connected and the API answers.
    pub fn subscribe(&self) -> watch::Receiver<bool> {
        self.is_reachable.subscribe()
    }

    pub fn set_shard(&self, shard: ShardId, is_connected: bool) {
        self.update(|parts| {
            if is_connected {
                parts.connected_shards.insert(shard.index);
            } else {
                parts.connected_shards.remove(&shard.index);
            }
            parts.all_shards_are_connected = parts.connected_shards.len() == shard.total as usize;
        });
    }

    /// For when the shards are stopped or replaced all at once.
    pub fn set_disconnected(&self) {
        self.update(|parts| *parts = Parts::default());
    }

    /// Checks the API regularly, and whenever an answer to a player is lost. The gateway can stay up
    /// while the API is down, and then nobody can move.
    pub async fn watch_api(&self, api: &Api) {
        loop {
            timeout(API_CHECK_INTERVAL, api.answer_lost()).await.ok();
            while let Err(failure @ Failure::Temporary { .. }) = api.gateway().await {
                if !self.parts.borrow().api_is_down {
                    tracing::warn!("clocks are stopped until Discord answers again: {failure}");
                }
                self.update(|parts| parts.api_is_down = true);
                sleep(SHORTEST_API_CHECK_INTERVAL).await;
            }
            self.update(|parts| parts.api_is_down = false);
            sleep(SHORTEST_API_CHECK_INTERVAL).await;
        }
    }

    fn update(&self, change: impl FnOnce(&mut Parts)) {
        self.parts.send_modify(|parts| {
            change(parts);
            self.metrics.set_connected(parts.all_shards_are_connected);
            let now = parts.all_shards_are_connected && !parts.api_is_down;
            self.is_reachable
                .send_if_modified(|before| std::mem::replace(before, now) != now);
        });
    }
}
