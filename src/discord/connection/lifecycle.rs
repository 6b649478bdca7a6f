//! Starts the bot's connection and its background loops, and stops them in order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::commands::Commands;
use super::connectivity::Connectivity;
use super::events::Events;
use super::gateway::{self, GatewayWaits, TokenRejected};
use super::{registration, server_events};
use crate::discord::publish::publisher;
use crate::discord::{Bot, registry};
use crate::service;

/// With the two seconds for logging off, this stays under the ten after which a container is killed.
const TIME_TO_FINISH_WORK: Duration = Duration::from_secs(6);

/// Serves until `stop` is cancelled, or until Discord turns the bot away for good.
pub async fn serve(
    bot: Arc<Bot>,
    waits: GatewayWaits,
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let Some(shards) = stop.run_until_cancelled(registration::register(&bot)).await else {
        return Ok(());
    };
    let shards = shards?;
    let commands = Commands::new(bot.clone()).await;
    let (server_events, queued_events) = mpsc::unbounded_channel();
    let events = Events {
        bot: bot.clone(),
        commands: Arc::new(commands.context("cannot set up the commands")?),
        connectivity: Connectivity::new(bot.metrics.clone()),
        server_events,
    };

    let (loops, stop_loops) = (TaskTracker::new(), CancellationToken::new());
    loops.spawn(publisher::run(
        bot.clone(),
        registry::POSTS,
        stop_loops.clone(),
    ));
    loops.spawn({
        let (bot, stop) = (bot.clone(), stop_loops.clone());
        async move { server_events::apply_in_order(&bot.service, queued_events, stop).await }
    });
    loops.spawn({
        let (bot, stop) = (bot.clone(), stop_loops.clone());
        let is_reachable = events.connectivity.subscribe();
        async move { service::scheduler::run(&bot.service, is_reachable, stop).await }
    });
    loops.spawn(service::computer::run_computer(
        bot.service.clone(),
        stop_loops.clone(),
    ));

    let outcome = tokio::select! {
        ended = gateway::run(&bot.api, &events, waits, shards, &stop) => ended,
        () = bot.api.token_rejected() => Err(TokenRejected.into()),
        () = events.connectivity.watch_api(&bot.api) => Ok(()),
    };
    events.connectivity.set_disconnected();

    let unfinished_work = async {
        bot.answering.close();
        bot.answering.wait().await;
        stop_loops.cancel();
        loops.close();
        loops.wait().await;
    };
    if timeout(TIME_TO_FINISH_WORK, unfinished_work).await.is_err() {
        stop_loops.cancel();
        tracing::warn!("some messages are left to be sent at the next start");
    }
    outcome
}
