//! What a server chooses with `/setup`.

use std::collections::HashSet;

use crate::ids::{ChannelId, GuildId};
use crate::rules::RuleSet;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::refusal::Refusal;
use crate::service::{puzzles, queue};
use crate::store::game_lists;
use crate::store::guilds::{self, GuildSettings};

/// The most channels that a server can list, so that a refusal can name them all.
const MOST_CHANNELS: usize = 25;

/// Only for someone who may manage the server, which Discord's side checks.
pub async fn change_settings(
    service: &Service,
    guild: GuildId,
    change: impl FnOnce(&mut GuildSettings),
) -> Result<GuildSettings> {
    let mut tx = service.db.write().await?;
    let before = guilds::settings(&mut tx, guild).await?;
    let mut settings = before.clone();
    change(&mut settings);
    let limit = MOST_CHANNELS;
    require(
        settings.channels.len() <= limit,
        Refusal::TooManyChannels { limit },
    )?;
    guilds::set_settings(&mut tx, guild, &settings).await?;
    puzzles::follow_settings(&mut tx, guild, [&before, &settings], service.now()).await?;
    if !settings.has_queue {
        queue::remove_server(&mut tx, guild, service.now()).await?;
    }
    service.commit(tx).await?;
    Ok(settings)
}

/// The rule set of a game on this server, as far as its players choose none.
pub async fn default_rules(service: &Service, guild: GuildId) -> Result<RuleSet> {
    let mut tx = service.db.read().await?;
    Ok(guilds::settings(&mut tx, guild).await?.rules)
}

/// The channels that have an open game, in themselves or in a thread.
pub async fn channels_in_use(service: &Service, guild: GuildId) -> Result<HashSet<ChannelId>> {
    let mut tx = service.db.read().await?;
    let channels = game_lists::channels_in_use(&mut tx, guild).await?;
    Ok(channels.into_iter().collect())
}
