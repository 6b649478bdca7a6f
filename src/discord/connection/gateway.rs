//! The bot's life: connecting, running its loops, and stopping.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use serenity::all::{BotGateway, Client, ClientBuilder, GatewayError, GatewayIntents};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{connectivity, events};
use crate::discord::api::Failure;
use crate::discord::interaction::on_error;
use crate::discord::publish::publisher;
use crate::discord::{Bot, registry};
use crate::service;
use crate::settings::HOW_TO_GET_A_TOKEN;

const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(60);
/// Together these stay under the ten seconds after which a container is killed.
const WORK_GRACE: Duration = Duration::from_secs(6);
const DISCONNECT_GRACE: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
#[error("Discord rejected DISCORD_TOKEN; it may have been reset. {HOW_TO_GET_A_TOKEN}")]
pub struct TokenRejected;

/// Serves until `stop` is cancelled, or until Discord turns the bot away for good.
pub async fn serve(bot: Arc<Bot>, stop: CancellationToken) -> anyhow::Result<()> {
    let Some(connection) = stop.run_until_cancelled(connect(&bot)).await else {
        return Ok(());
    };
    let (mut client, shards) = connection?;
    let manager = client.shard_manager.clone();

    let (loops, winding_down) = (TaskTracker::new(), CancellationToken::new());
    let (connected, is_connected) = watch::channel(false);
    loops.spawn(publisher::run(
        bot.clone(),
        registry::POSTS,
        winding_down.clone(),
    ));
    loops.spawn({
        let (bot, stop) = (bot.clone(), winding_down.clone());
        async move { service::scheduler::run(&bot.service, is_connected, stop).await }
    });
    loops.spawn(service::computer::run_computer(
        bot.service.clone(),
        winding_down.clone(),
    ));

    let outcome = tokio::select! {
        ended = client.start_shards(shards) => match ended {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Err(TokenRejected.into()),
            ended => ended.context("the gateway closed for good"),
        },
        () = bot.api.token_rejected() => Err(TokenRejected.into()),
        () = connectivity::watch(&bot, &manager, shards, &connected) => Ok(()),
        () = stop.cancelled() => Ok(()),
    };

    connected.send_replace(false);
    bot.metrics.set_connected(false);
    timeout(DISCONNECT_GRACE, manager.shutdown_all()).await.ok();
    let unfinished_work = async {
        bot.answering.close();
        bot.answering.wait().await;
        winding_down.cancel();
        loops.close();
        loops.wait().await;
    };
    if timeout(WORK_GRACE, unfinished_work).await.is_err() {
        winding_down.cancel();
        tracing::warn!("some messages are left to be sent at the next start");
    }
    outcome
}

/// The client, and the number of shards that Discord advises.
async fn connect(bot: &Arc<Bot>) -> anyhow::Result<(Client, u32)> {
    let gateway = register_commands(bot).await?;
    let data = bot.clone();
    let options = poise::FrameworkOptions {
        commands: registry::commands(),
        on_error: |error| Box::pin(on_error(error)),
        event_handler: |framework, event| Box::pin(events::handle(framework.user_data, event)),
        initialize_owners: false,
        // poise would otherwise remember everyone who has ever used a command.
        manual_cooldowns: true,
        ..poise::FrameworkOptions::default()
    };
    let framework = poise::Framework::new(options, |_, _, _| Box::pin(async { Ok(data) }));
    let builder = ClientBuilder::new_with_http(bot.api.serenity_http(), GatewayIntents::GUILDS);
    let client = builder.framework(framework).await?;
    // If serenity's own look-up failed, it has put in Discord's address whatever the settings say.
    *client.ws_url.lock().await = gateway.url;
    Ok((client, gateway.shards.max(1)))
}

/// Registers the commands, waiting for the network if it is not up yet.
async fn register_commands(bot: &Bot) -> anyhow::Result<BotGateway> {
    let mut delay = FIRST_RETRY;
    loop {
        let attempt = async {
            let application = bot.api.application().await?.id;
            bot.api
                .set_commands(application, &registry::command_definitions())
                .await?;
            bot.api.gateway().await
        };
        match attempt.await {
            Ok(gateway) => return Ok(gateway),
            Err(Failure::Unauthorised) => return Err(TokenRejected.into()),
            Err(refusal @ Failure::Refused { .. }) => {
                bail!("cannot register the commands: {refusal}")
            }
            Err(Failure::Temporary { cause, wait }) => {
                delay = delay.max(wait);
                tracing::warn!("cannot reach Discord, trying again in {delay:?}: {cause}");
            }
        }
        sleep(delay).await;
        delay = (delay * 2).min(LONGEST_RETRY);
    }
}
