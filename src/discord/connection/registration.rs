//! Registers the bot's commands with Discord.

use std::time::Duration;

use anyhow::bail;
use serde_json::{Value, json};
use serenity::all::CommandType;
use tokio::time::sleep;

use super::gateway::TokenRejected;
use crate::discord::api::Failure;
use crate::discord::{Bot, registry};

const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(60);

/// Registers the commands, waiting for the network if it is not up yet. Returns the number of shards
/// that Discord advises.
pub async fn register(bot: &Bot) -> anyhow::Result<u32> {
    let mut delay = FIRST_RETRY;
    loop {
        let attempt = async {
            replace_commands(bot).await?;
            bot.api.gateway().await
        };
        match attempt.await {
            Ok(gateway) => return Ok(gateway.shards.max(1)),
            Err(Failure::Unauthorised) => bail!(TokenRejected),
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

async fn replace_commands(bot: &Bot) -> Result<(), Failure> {
    let application = bot.api.application().await?.id;
    let registered = bot.api.commands(application).await?;
    let ours = registry::command_definitions().into_iter();
    let kept = registered.into_iter().filter(is_entry_point);
    let commands: Vec<Value> = ours.map(|command| json!(command)).chain(kept).collect();
    bot.api.set_commands(application, &commands).await
}

/// Discord adds such a command when Activities are switched on in the developer portal, and refuses a
/// list of commands that leaves it out.
pub fn is_entry_point(command: &Value) -> bool {
    command["type"] == u8::from(CommandType::PrimaryEntryPoint)
}
