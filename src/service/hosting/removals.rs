//! Notes when a server removes the bot, and deletes its data later if the host has asked for that.

use std::collections::HashSet;

use crate::clock::{Span, Time};
use crate::ids::GuildId;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::game::check_own_boards;
use crate::store::hosting::{removals, server_data};
use crate::store::locations;

/// Records that a server has removed the bot. Never call it for a server that is only unavailable.
pub async fn server_removed(service: &Service, guild: GuildId) -> Result<()> {
    let mut tx = service.db.write().await?;
    removals::confirm(&mut tx, guild, service.now()).await?;
    service.commit(tx).await
}

pub async fn server_joined(service: &Service, guild: GuildId) -> Result<()> {
    // Discord announces every server at every connection. Few had removed the bot, so read first
    // and avoid the write lock.
    if !removals::exists(&mut *service.db.read().await?, guild).await? {
        return Ok(());
    }
    let mut tx = service.db.write().await?;
    removals::delete(&mut tx, guild).await?;
    service.commit(tx).await
}

/// Catches up with what happened while the bot was down. A new connection has `listed` all the
/// servers of its shard that the bot is on, those with an outage included.
pub async fn servers_listed(
    service: &Service,
    listed: &HashSet<GuildId>,
    is_on_shard: impl Fn(GuildId) -> bool,
) -> Result<()> {
    let known = removals::known_servers(&mut *service.db.read().await?).await?;
    for guild in known.into_iter().filter(|&guild| is_on_shard(guild)) {
        if listed.contains(&guild) {
            server_joined(service, guild).await?;
        } else {
            server_removed(service, guild).await?;
        }
    }
    Ok(())
}

/// Deletes the data of one server that removed the bot at least `delay` ago, and returns its id.
///
/// A server may have added the bot again while the bot was down. So Discord must have confirmed the
/// removal since `started_at`, when this process began.
pub async fn delete_removed_server(
    service: &Service,
    delay: Span,
    started_at: Time,
) -> Result<Option<GuildId>> {
    let removed_by = service.now() - delay;
    let due = removals::oldest(&mut *service.db.read().await?, removed_by, started_at).await?;
    let Some(guild) = due else {
        return Ok(None);
    };
    let mut tx = service.db.write().await?;
    if !removals::exists(&mut tx, guild).await? {
        return Ok(None);
    }
    let own_boards = locations::open_boards_on(&mut tx, guild).await?;
    server_data::delete(&mut tx, guild).await?;
    // Their games remain, and a clock that was waiting for one of these boards must not stand.
    check_own_boards(&mut tx, &own_boards, service.now()).await?;
    service.commit(tx).await?;
    if let Err(error) = service.db.scrub().await {
        tracing::warn!("a server is deleted, but the files are not wiped yet: {error}");
    }
    Ok(Some(guild))
}
