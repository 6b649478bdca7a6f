//! The outbox: which public posts are out of date.
//!
//! A change marks its post in the change's own transaction. The publisher later draws the post from
//! the data as it then is. So several changes merge into one request, and after a crash the
//! publisher simply finds the same rows again.

mod key;
mod obstacle;
mod parking;

use serde::{Deserialize, Serialize};
use sqlx::types::Json;

pub use self::key::{OutboxId, OutboxKey};
pub use self::obstacle::Obstacle;
pub use self::parking::{
    LocationFilter, ParkedPost, all_parked, obstacle_in, park, parked, set_obstacle, unpark,
};
use super::{Connection, Result};
use crate::clock::Time;
use crate::ids::{ChannelId, GuildId, MessageId};

/// How a post must be brought up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// As an edit that nobody waits for. It is sent only while the rate limit has room to spare.
    BackgroundEdit,
    Edit,
    /// As a new message that notifies nobody.
    Repost,
    /// As a new message that notifies. Discord never notifies anyone of an edit.
    Ping(Audience),
}

/// Whom a board's ping is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum Audience {
    OnTurn,
    Waiting,
    Both,
}

/// The message that shows a post.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PostedMessage {
    pub channel: ChannelId,
    pub id: MessageId,
    /// For a board in a thread, the moves that it will list once a newer board replaces it.
    pub log: Option<std::ops::Range<usize>>,
}

#[derive(Clone, Debug)]
pub struct OutboxRow {
    pub id: OutboxId,
    pub key: OutboxKey,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The revision that is to be shown.
    pub revision: i64,
    pub needs_new_message: bool,
    pub ping: Option<Audience>,
    /// Whether someone is waiting for it, as opposed to a `Change::BackgroundEdit`.
    pub is_urgent: bool,
    /// When it fell due, by the bot's clock.
    pub marked_at: Time,
    /// When it was marked, in real Unix seconds with their fraction.
    pub queued_at: Option<f64>,
    /// The tries since it was last shown; being parked counts as one.
    pub failures: u32,
    /// Why it was last refused, unless it has been shown since.
    pub obstacle: Option<Obstacle>,
    pub message: Option<PostedMessage>,
}

/// A row that is waiting to be sent.
#[derive(Debug, sqlx::FromRow)]
pub struct DuePost {
    pub id: OutboxId,
    pub kind: String,
    pub channel: ChannelId,
}

#[derive(sqlx::FromRow)]
struct Columns {
    subject: i64,
    scope: i64,
    guild: GuildId,
    channel: ChannelId,
    wanted: i64,
    shown: i64,
    repost: i64,
    ping: i64,
    audience: Option<Audience>,
    urgent: bool,
    marked_at: Time,
    queued_at: Option<f64>,
    failures: u32,
    obstacle: Option<Obstacle>,
    message: Option<Json<PostedMessage>>,
}

/// Notes that a post is out of date. A parked post gets another try, as something has changed.
pub async fn mark(
    db: &mut Connection,
    key: OutboxKey,
    (guild, channel): (GuildId, ChannelId),
    change: Change,
    due_at: Time,
) -> Result<OutboxId> {
    let audience = match change {
        Change::Ping(audience) => Some(audience),
        Change::BackgroundEdit | Change::Edit | Change::Repost => None,
    };
    let query = sqlx::query_scalar(
        "INSERT INTO outbox (kind, subject, scope, guild, channel, wanted, repost, ping, audience,
             urgent, marked_at, due_at, queued_at)
         VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6, ?7 IS NOT NULL, ?7, ?8, ?9, ?9, unixepoch('subsec'))
         ON CONFLICT DO UPDATE SET
             guild = ?4,
             channel = ?5,
             obstacle = iif(channel = ?5, obstacle, NULL),
             wanted = wanted + 1,
             repost = iif(?6, wanted + 1, repost),
             ping = iif(?7 IS NULL, ping, wanted + 1),
             audience = coalesce(?7, audience),
             urgent = ?8 OR (urgent AND shown < wanted),
             marked_at = iif(shown < wanted, marked_at, ?9),
             queued_at = iif(shown < wanted, queued_at, excluded.queued_at),
             due_at = min(coalesce(due_at, ?9), ?9),
             parked = 0
         RETURNING id",
    );
    Ok(query
        .bind(key.kind)
        .bind(key.subject)
        .bind(key.scope)
        .bind(guild)
        .bind(channel)
        .bind(change == Change::Repost || audience.is_some())
        .bind(audience)
        .bind(change != Change::BackgroundEdit)
        .bind(due_at)
        .fetch_one(db)
        .await?)
}

/// The rows that have waited longest, of one urgency, outside the channels that are busy.
pub async fn due(
    db: &mut Connection,
    now: Time,
    urgent: bool,
    busy: &[ChannelId],
    limit: usize,
) -> Result<Vec<DuePost>> {
    let query = sqlx::query_as(
        "SELECT id, kind, channel FROM outbox
         WHERE urgent = ? AND due_at <= ? AND channel NOT IN (SELECT value FROM json_each(?))
         ORDER BY due_at, id LIMIT ?",
    );
    Ok(query
        .bind(urgent)
        .bind(now)
        .bind(Json(busy))
        .bind(limit as i64)
        .fetch_all(db)
        .await?)
}

/// A row of that kind, if it is still waiting to be sent.
pub async fn pending(
    db: &mut Connection,
    id: OutboxId,
    kind: &'static str,
) -> Result<Option<OutboxRow>> {
    let query =
        sqlx::query_as("SELECT * FROM outbox WHERE id = ? AND kind = ? AND due_at IS NOT NULL");
    let row: Option<Columns> = query.bind(id).bind(kind).fetch_optional(db).await?;
    Ok(row.map(|row| OutboxRow {
        id,
        key: OutboxKey::new(kind, row.subject).within(row.scope),
        guild: row.guild,
        channel: row.channel,
        revision: row.wanted,
        needs_new_message: row.repost > row.shown,
        ping: row.audience.filter(|_| row.ping > row.shown),
        is_urgent: row.urgent,
        marked_at: row.marked_at,
        queued_at: row.queued_at,
        failures: row.failures,
        obstacle: row.obstacle,
        message: row.message.map(|message| message.0),
    }))
}

/// Whether an urgent post is waiting to be sent to that channel.
pub async fn is_any_urgent(db: &mut Connection, channel: ChannelId) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT 1 FROM outbox WHERE urgent = 1 AND due_at IS NOT NULL AND channel = ?)",
    );
    Ok(query.bind(channel).fetch_one(db).await?)
}

/// When that post is to be sent, if it is waiting.
pub async fn due_at(db: &mut Connection, key: OutboxKey) -> Result<Option<Time>> {
    let query = sqlx::query_scalar(
        "SELECT due_at FROM outbox WHERE kind = ? AND subject = ? AND scope = ?",
    );
    let query = query.bind(key.kind).bind(key.subject).bind(key.scope);
    Ok(query.fetch_optional(db).await?.flatten())
}

pub async fn set_message(db: &mut Connection, id: OutboxId, message: &PostedMessage) -> Result<()> {
    let query = sqlx::query("UPDATE outbox SET message = ? WHERE id = ?");
    query.bind(Json(message)).bind(id).execute(db).await?;
    Ok(())
}

/// Records the row's revision as shown, and says whether that is still the latest.
pub async fn shown(db: &mut Connection, row: &OutboxRow) -> Result<bool> {
    let query = sqlx::query_scalar(
        "UPDATE outbox SET shown = ?1, failures = 0, obstacle = NULL,
             due_at = iif(wanted > ?1, due_at, NULL)
         WHERE id = ?2 RETURNING wanted = ?1",
    );
    let latest = query
        .bind(row.revision)
        .bind(row.id)
        .fetch_optional(db)
        .await?;
    Ok(latest.unwrap_or(false))
}

pub async fn retry_at(db: &mut Connection, id: OutboxId, time: Time) -> Result<()> {
    let query = sqlx::query(
        "UPDATE outbox SET failures = failures + 1, due_at = ? WHERE id = ? AND NOT parked",
    );
    query.bind(time).bind(id).execute(db).await?;
    Ok(())
}

pub async fn delete(db: &mut Connection, key: OutboxKey) -> Result<()> {
    let query = sqlx::query("DELETE FROM outbox WHERE kind = ? AND subject = ? AND scope = ?");
    query
        .bind(key.kind)
        .bind(key.subject)
        .bind(key.scope)
        .execute(db)
        .await?;
    Ok(())
}

/// Whether the post has a row, and so is either still to be sent or can be edited.
pub async fn contains(db: &mut Connection, key: OutboxKey) -> Result<bool> {
    let query = sqlx::query("SELECT 1 FROM outbox WHERE kind = ? AND subject = ? AND scope = ?");
    let query = query.bind(key.kind).bind(key.subject).bind(key.scope);
    Ok(query.fetch_optional(db).await?.is_some())
}

/// Whether the post is out of date, but no new message has been asked for.
pub async fn awaits_only_edit(db: &mut Connection, key: OutboxKey) -> Result<bool> {
    let query = sqlx::query(
        "SELECT 1 FROM outbox
         WHERE kind = ? AND subject = ? AND scope = ? AND wanted > shown AND repost <= shown",
    );
    let query = query.bind(key.kind).bind(key.subject).bind(key.scope);
    Ok(query.fetch_optional(db).await?.is_some())
}
