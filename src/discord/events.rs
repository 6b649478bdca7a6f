//! The gateway's events, other than commands.

use std::num::NonZero;
use std::sync::Arc;

use serenity::all::{FullEvent, GuildChannel, Interaction, Ready};

use super::{Bot, router};
use crate::ids::{ChannelId, GuildId};
use crate::service::{Result, Service};

pub async fn handle(bot: &Arc<Bot>, event: &FullEvent) -> Result<()> {
    let service = &bot.service;
    match event {
        FullEvent::InteractionCreate {
            interaction: Interaction::Component(tap),
        } => {
            router::tapped(bot, tap).await;
            Ok(())
        }
        FullEvent::Ready { data_about_bot } => ready(service, data_about_bot).await,
        FullEvent::GuildCreate { guild, .. } => service.guild_found(GuildId(guild.id.into())).await,
        // An unavailable server is an outage on Discord's side, and its clocks wait just the same.
        FullEvent::GuildDelete { incomplete, .. } => {
            service.guild_lost(GuildId(incomplete.id.into())).await
        }
        FullEvent::ChannelDelete { channel, .. } => changed(service, channel, false).await,
        FullEvent::ChannelUpdate { new, .. } => changed(service, new, true).await,
        FullEvent::ThreadUpdate { new, .. } => {
            changed(
                service,
                new,
                !new.thread_metadata.is_some_and(|thread| thread.locked),
            )
            .await
        }
        FullEvent::ThreadDelete { thread, .. } => {
            service
                .channel_lost(GuildId(thread.guild_id.into()), ChannelId(thread.id.into()))
                .await
        }
        _ => Ok(()),
    }
}

async fn changed(service: &Service, channel: &GuildChannel, usable: bool) -> Result<()> {
    let (guild, channel) = (
        GuildId(channel.guild_id.into()),
        ChannelId(channel.id.into()),
    );
    if usable {
        service.channel_changed(guild, channel).await
    } else {
        service.channel_lost(guild, channel).await
    }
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
    service.guilds_listed(&listed, on_this_shard).await
}
