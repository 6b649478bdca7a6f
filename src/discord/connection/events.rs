//! The gateway's events, other than commands.

use std::num::NonZero;
use std::sync::Arc;

use serenity::all::{FullEvent, Guild, GuildChannel, Interaction, Ready};

use crate::discord::{Bot, registry};
use crate::ids::{ChannelId, GuildId};
use crate::service::{self, Result, Service};

pub async fn handle(bot: &Arc<Bot>, event: &FullEvent) -> Result<()> {
    match event {
        FullEvent::InteractionCreate { interaction } => {
            if let Interaction::Component(tap) = interaction {
                registry::tapped(bot, tap).await;
            }
            Ok(())
        }
        _ => {
            let _in_order = bot.server_events.lock().await;
            track_access(&bot.service, event).await
        }
    }
}

/// Keeps track of where the bot can post.
async fn track_access(service: &Service, event: &FullEvent) -> Result<()> {
    let server = |id: serenity::all::GuildId| GuildId(id.into());
    match event {
        FullEvent::Ready { data_about_bot } => ready(service, data_about_bot).await,
        FullEvent::GuildCreate { guild, .. } => found(service, guild).await,
        // An unavailable server is an outage on Discord's side, and its clocks wait just the same.
        FullEvent::GuildDelete { incomplete, .. } => {
            if !incomplete.unavailable {
                service::hosting::server_removed(service, server(incomplete.id)).await?;
            }
            service::servers::guild_lost(service, server(incomplete.id)).await
        }
        FullEvent::GuildRoleUpdate { new, .. } => {
            service::servers::access_changed(service, server(new.guild_id), None).await
        }
        // Without a privileged intent, this comes only for the bot itself.
        FullEvent::GuildMemberUpdate { event, .. } => {
            service::servers::access_changed(service, server(event.guild_id), None).await
        }
        FullEvent::ChannelUpdate { new, .. } | FullEvent::ThreadUpdate { new, .. } => {
            changed(service, new).await
        }
        FullEvent::ChannelDelete { channel, .. } => {
            service::servers::channel_lost(service, ChannelId(channel.id.into())).await
        }
        FullEvent::ThreadDelete { thread, .. } => {
            service::servers::channel_lost(service, ChannelId(thread.id.into())).await
        }
        _ => Ok(()),
    }
}

/// A bot with Manage Threads is refused nothing in a locked thread, so only this list tells it of
/// a lock that came while it was not listening.
async fn found(service: &Service, guild: &Guild) -> Result<()> {
    for thread in guild.threads.iter().filter(|thread| is_locked(thread)) {
        service::servers::channel_lost(service, ChannelId(thread.id.into())).await?;
    }
    service::servers::guild_found(service, GuildId(guild.id.into())).await
}

fn is_locked(channel: &GuildChannel) -> bool {
    channel.thread_metadata.is_some_and(|thread| thread.locked)
}

async fn changed(service: &Service, channel: &GuildChannel) -> Result<()> {
    let id = ChannelId(channel.id.into());
    if is_locked(channel) {
        return service::servers::channel_lost(service, id).await;
    }
    service::servers::access_changed(service, GuildId(channel.guild_id.into()), Some(id)).await
}

async fn ready(service: &Service, ready: &Ready) -> Result<()> {
    tracing::info!(
        servers = ready.guilds.len(),
        "connected as {}",
        ready.user.name
    );
    let listed = ready
        .guilds
        .iter()
        .map(|guild| GuildId(guild.id.into()))
        .collect();
    let on_this_shard = |guild: GuildId| {
        let id = NonZero::new(guild.0.cast_unsigned()).map(serenity::all::GuildId::from);
        ready.shard.zip(id).is_none_or(|(shard, id)| {
            serenity::utils::shard_id(id, shard.total.max(1)) == shard.id.0
        })
    };
    service::servers::guilds_listed(service, &listed, on_this_shard).await
}
