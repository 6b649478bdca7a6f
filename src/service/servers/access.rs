//! What happens when the bot can no longer post on a server or in a channel, and when it can again.

use std::collections::HashSet;

use crate::clock::Time;
use crate::ids::{ChannelId, GuildId};
use crate::service::context::Service;
use crate::service::error::{Error, Result};
use crate::service::game::{
    LoadedGame, board_obstacle, check_own_boards, close_damaged, tell_players_later, undamaged,
};
use crate::service::hooks::alert_organiser;
use crate::service::hosting::{server_joined, servers_listed};
use crate::service::publishing::unpark;
use crate::service::queue;
use crate::store::games::{self, Duel};
use crate::store::outbox::{self, LocationFilter, Obstacle};
use crate::store::{Connection, game_lists, guilds, locations};

/// A channel was deleted, with its threads, or a thread was deleted or locked.
pub async fn channel_lost(service: &Service, channel: ChannelId, obstacle: Obstacle) -> Result<()> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    for id in game_lists::open_under(&mut tx, channel).await? {
        match games::find(&mut tx, id).await.map_err(Error::from) {
            // `/games` cannot list a damaged game, so without its channel nobody could close it.
            Err(damage) if damage.is_damage() => close_damaged(&mut tx, id, &damage, now).await?,
            found => stop_clocks(&mut tx, found?, obstacle, now).await?,
        }
    }
    let boards = locations::open_boards_under(&mut tx, channel).await?;
    check_own_boards(&mut tx, &boards, now).await?;
    queue::remove_channel(&mut tx, channel, now).await?;
    service.commit(tx).await
}

/// The bot was removed from a server, or Discord has an outage there.
pub async fn guild_lost(service: &Service, guild: GuildId) -> Result<()> {
    let mut tx = service.db.write().await?;
    guilds::set_removed(&mut tx, guild, true).await?;
    let ids = game_lists::open_on(&mut tx, guild).await?;
    let duels = undamaged(&mut tx, ids).await?;
    stop_clocks(&mut tx, duels, Obstacle::ServerGone, service.now()).await?;
    let boards = locations::open_boards_on(&mut tx, guild).await?;
    check_own_boards(&mut tx, &boards, service.now()).await?;
    tracing::info!(server = %guild, "a server is out of reach; its clocks are stopped");
    service.commit(tx).await
}

/// The bot is on this server. Anything may have changed there while it was not listening.
pub async fn guild_found(service: &Service, guild: GuildId) -> Result<()> {
    server_joined(service, guild).await?;
    if guilds::is_removed(&mut *service.db.read().await?, guild).await? {
        let mut tx = service.db.write().await?;
        guilds::set_removed(&mut tx, guild, false).await?;
        service.commit(tx).await?;
    }
    access_changed(service, guild, None).await
}

/// Finds the servers that removed the bot while it was not connected. A shard's new session has
/// `listed` all of its servers, so any other known server of that shard is gone.
pub async fn guilds_listed(
    service: &Service,
    listed: &HashSet<GuildId>,
    is_on_shard: impl Fn(GuildId) -> bool,
) -> Result<()> {
    servers_listed(service, listed, &is_on_shard).await?;
    let known = guilds::present(&mut *service.db.read().await?).await?;
    for guild in known {
        if is_on_shard(guild) && !listed.contains(&guild) {
            guild_lost(service, guild).await?;
        }
    }
    Ok(())
}

/// Permissions or a lock have changed, in one channel and its threads or on the whole server, so
/// what was refused there gets one more try.
pub async fn access_changed(
    service: &Service,
    guild: GuildId,
    channel: Option<ChannelId>,
) -> Result<()> {
    let filter = channel.map_or(LocationFilter::Server, LocationFilter::ChannelAndThreads);
    let parked = outbox::parked(&mut *service.db.read().await?, guild, filter).await?;
    unpark(service, &parked).await
}

/// Stops these games' clocks and parks their boards. A clock starts again when its board is shown.
async fn stop_clocks(
    db: &mut Connection,
    duels: impl IntoIterator<Item = Duel>,
    obstacle: Obstacle,
    now: Time,
) -> Result<()> {
    for duel in duels {
        let mut game = LoadedGame::new(db, duel).await?;
        if let Some(board) = game.stop_until_shown(db, now).await? {
            outbox::park(db, board, None).await?;
            // Players can see for themselves that a server is down, or that the bot has left it.
            if obstacle != Obstacle::ServerGone && board_obstacle(db, &game).await?.is_none() {
                tell_players_later(db, &game, now).await?;
            }
            outbox::set_obstacle(db, board, obstacle).await?;
            alert_organiser(db, game.id, now).await?;
        }
    }
    Ok(())
}
