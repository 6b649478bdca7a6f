//! Parked rows: those that are not tried again until something changes.

use sqlx::types::Json;

use super::key::{OutboxId, OutboxKey};
use super::obstacle::Obstacle;
use crate::clock::Time;
use crate::ids::{ChannelId, GuildId};
use crate::store::{Connection, Result};

/// With a `revision`, it leaves alone a row that has been marked again since.
pub async fn park(db: &mut Connection, id: OutboxId, revision: Option<i64>) -> Result<()> {
    let query = sqlx::query(
        "UPDATE outbox SET parked = 1, failures = 1, due_at = NULL
         WHERE id = ? AND wanted = coalesce(?, wanted)",
    );
    query.bind(id).bind(revision).execute(db).await?;
    Ok(())
}

/// Which of a server's rows are meant.
#[derive(Clone, Copy, Debug)]
pub enum LocationFilter {
    Server,
    ChannelAndThreads(ChannelId),
    /// The channel's messages, and the threads that are to be opened in it.
    Channel(ChannelId),
    /// The channel's messages, but not the threads that are to be opened in it.
    Messages(ChannelId),
}

pub async fn parked(
    db: &mut Connection,
    guild: GuildId,
    filter: LocationFilter,
) -> Result<Vec<OutboxId>> {
    let (channel, in_threads, new_threads) = match filter {
        LocationFilter::Server => (None, true, true),
        LocationFilter::ChannelAndThreads(channel) => (Some(channel), true, true),
        LocationFilter::Channel(channel) => (Some(channel), false, true),
        LocationFilter::Messages(channel) => (Some(channel), false, false),
    };
    let query = sqlx::query_scalar(
        "SELECT id FROM outbox WHERE parked AND guild = ?1 AND (?4 OR kind != 'thread') AND (
             ?2 IS NULL OR channel = ?2
             OR ?3 AND kind = 'board' AND ?2 IN (
                 SELECT parent FROM games WHERE games.id = subject
                 UNION ALL SELECT parent FROM boards WHERE game = subject
             )
         )",
    );
    Ok(query
        .bind(guild)
        .bind(channel)
        .bind(in_threads)
        .bind(new_threads)
        .fetch_all(db)
        .await?)
}

pub async fn unpark(db: &mut Connection, rows: &[OutboxId], now: Time) -> Result<()> {
    let query = sqlx::query(
        "UPDATE outbox SET parked = 0, due_at = ?
         WHERE id IN (SELECT value FROM json_each(?)) AND parked",
    );
    query.bind(now).bind(Json(rows)).execute(db).await?;
    Ok(())
}

pub async fn set_obstacle(db: &mut Connection, id: OutboxId, obstacle: Obstacle) -> Result<()> {
    let query = sqlx::query("UPDATE outbox SET obstacle = ? WHERE id = ?");
    query.bind(obstacle).bind(id).execute(db).await?;
    Ok(())
}

/// What keeps that post from being sent, if it is meant for that channel.
pub async fn obstacle_in(
    db: &mut Connection,
    key: OutboxKey,
    channel: ChannelId,
) -> Result<Option<Obstacle>> {
    let query = sqlx::query_scalar(
        "SELECT obstacle FROM outbox
         WHERE kind = ? AND subject = ? AND scope = ? AND channel = ? AND obstacle IS NOT NULL",
    );
    let query = query.bind(key.kind).bind(key.subject).bind(key.scope);
    Ok(query.bind(channel).fetch_optional(db).await?)
}

#[derive(Debug, sqlx::FromRow)]
pub struct ParkedPost {
    pub kind: String,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub marked_at: Time,
    /// None if a version that did not store it parked the post.
    pub obstacle: Option<Obstacle>,
}

/// The parked posts of all servers, and those that Discord keeps putting off, the newest first.
pub async fn all_parked(db: &mut Connection) -> Result<Vec<ParkedPost>> {
    let query = sqlx::query_as(
        "SELECT kind, guild, channel, marked_at, obstacle FROM outbox
         WHERE parked OR obstacle IS NOT NULL ORDER BY marked_at DESC, id",
    );
    Ok(query.fetch_all(db).await?)
}
