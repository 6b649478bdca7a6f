//! The events that change where the bot can post.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::Value;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::gateway::ShardId;
use crate::discord::api::Channel;
use crate::discord::publish::STORAGE_RETRY;
use crate::ids::{ChannelId, GuildId, PlayerId};
use crate::service::publishing::Obstacle;
use crate::service::{Result, Service, hosting, servers};

pub enum ServerEvent {
    /// A shard has started a new session, and these are all of its servers.
    SessionStarted {
        shard: ShardId,
        bot_user: PlayerId,
        servers: HashSet<GuildId>,
    },
    /// The bot has joined a server, or can reach it again.
    ServerAvailable {
        server: GuildId,
        locked_threads: Vec<ChannelId>,
    },
    /// Discord has an outage on that server.
    ServerUnavailable(GuildId),
    RemovedFromServer(GuildId),
    /// The bot may have gained a permission, in one channel or anywhere on the server.
    AccessChanged(GuildId, Option<ChannelId>),
    ChannelLost(ChannelId, Obstacle),
}

#[derive(Deserialize)]
struct Ready {
    user: BotUser,
    guilds: Vec<Guild>,
}

#[derive(Deserialize)]
struct BotUser {
    id: serenity::all::UserId,
    #[serde(default)]
    username: String,
}

#[derive(Deserialize)]
struct Guild {
    id: serenity::all::GuildId,
    unavailable: Option<bool>,
    #[serde(default)]
    threads: Vec<Channel>,
}

/// Any event about something on a server.
#[derive(Deserialize)]
struct OnServer {
    guild_id: serenity::all::GuildId,
}

/// Any event about a channel.
#[derive(Deserialize)]
struct AboutChannel {
    id: serenity::all::ChannelId,
}

impl ServerEvent {
    /// Nothing, for an event that does not concern the bot.
    pub fn read(shard: ShardId, name: &str, data: &Value) -> serde_json::Result<Option<Self>> {
        let server = || OnServer::deserialize(data).map(|it| GuildId(it.guild_id.into()));
        let channel = || AboutChannel::deserialize(data).map(|it| ChannelId(it.id.into()));
        let event = match name {
            "READY" => session_started(shard, Ready::deserialize(data)?),
            "GUILD_CREATE" | "GUILD_DELETE" => {
                let guild = Guild::deserialize(data)?;
                let server = GuildId(guild.id.into());
                let locked = guild.threads.iter().filter(|thread| thread.is_locked());
                match (name, guild.unavailable) {
                    (_, Some(true)) => ServerEvent::ServerUnavailable(server),
                    ("GUILD_DELETE", _) => ServerEvent::RemovedFromServer(server),
                    _ => ServerEvent::ServerAvailable {
                        server,
                        locked_threads: locked.map(Channel::id).collect(),
                    },
                }
            }
            "GUILD_UPDATE" => {
                ServerEvent::AccessChanged(GuildId(Guild::deserialize(data)?.id.into()), None)
            }
            // Without a privileged intent, the member events come only for the bot itself.
            "GUILD_ROLE_UPDATE"
            | "GUILD_ROLE_DELETE"
            | "GUILD_MEMBER_UPDATE"
            | "THREAD_LIST_SYNC" => ServerEvent::AccessChanged(server()?, None),
            "THREAD_UPDATE" if Channel::deserialize(data)?.is_locked() => {
                ServerEvent::ChannelLost(channel()?, Obstacle::Locked)
            }
            // The last two say that the bot has been added to a private thread.
            "CHANNEL_UPDATE" | "THREAD_UPDATE" | "THREAD_CREATE" | "THREAD_MEMBERS_UPDATE" => {
                ServerEvent::AccessChanged(server()?, Some(channel()?))
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                ServerEvent::ChannelLost(channel()?, Obstacle::ChannelGone)
            }
            _ => return Ok(None),
        };
        Ok(Some(event))
    }

    async fn apply(&self, service: &Service) -> Result<()> {
        match *self {
            ServerEvent::SessionStarted {
                shard,
                servers: ref listed,
                ..
            } => servers::guilds_listed(service, listed, |guild| shard.serves(guild)).await,
            ServerEvent::ServerAvailable {
                server,
                ref locked_threads,
            } => {
                // A bot with Manage Threads may post in a locked thread, so no refusal would tell it
                // of a lock that came while it was not connected.
                for &thread in locked_threads {
                    servers::channel_lost(service, thread, Obstacle::Locked).await?;
                }
                servers::guild_found(service, server).await
            }
            ServerEvent::ServerUnavailable(server) => servers::guild_lost(service, server).await,
            ServerEvent::RemovedFromServer(server) => {
                hosting::server_removed(service, server).await?;
                servers::guild_lost(service, server).await
            }
            ServerEvent::AccessChanged(server, channel) => {
                servers::access_changed(service, server, channel).await
            }
            ServerEvent::ChannelLost(channel, obstacle) => {
                servers::channel_lost(service, channel, obstacle).await
            }
        }
    }
}

fn session_started(shard: ShardId, ready: Ready) -> ServerEvent {
    let (name, servers) = (ready.user.username, ready.guilds.iter());
    tracing::info!(servers = servers.len(), "connected as {name}");
    ServerEvent::SessionStarted {
        shard,
        bot_user: PlayerId(ready.user.id.into()),
        servers: servers.map(|guild| GuildId(guild.id.into())).collect(),
    }
}

/// Applies the events one at a time, so that a loss of access and its repair keep their order.
pub async fn apply_in_order(
    service: &Service,
    mut events: UnboundedReceiver<ServerEvent>,
    stop: CancellationToken,
) {
    while let Some(Some(event)) = stop.run_until_cancelled(events.recv()).await {
        while let Err(error) = event.apply(service).await {
            if !error.is_storage() || stop.is_cancelled() {
                tracing::error!("an event was lost: {error}");
                break;
            }
            service.report_failure(&error);
            tracing::warn!("an event waits for the database: {error}");
            sleep(STORAGE_RETRY).await;
        }
    }
}
