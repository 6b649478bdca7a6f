//! The outbox: which public things are out of date.
//!
//! A change marks its thing in the change's own transaction. The publisher later draws the thing as
//! it then is, so marks merge, and recovering from a crash needs no code of its own.

mod thing;

use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use self::thing::Key;
pub use self::thing::Thing;
use super::{Connection, Result};
use crate::clock::Time;
use crate::ids::{ChannelId, GuildId, MessageId};

/// How a thing must be brought up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// In place, once nothing that people wait for is left to send.
    Chore,
    Edit,
    /// As a new message that notifies nobody.
    Repost,
    /// As a new message that notifies, as an edit never does.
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

/// The message that shows a thing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posted {
    pub channel: ChannelId,
    pub id: MessageId,
    /// For a board in a thread, the moves that it stays behind to tell of.
    pub log: Option<std::ops::Range<usize>>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, sqlx::Type, parse_display::Display, Serialize,
)]
#[sqlx(transparent)]
pub struct EntryId(i64);

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: EntryId,
    pub thing: Thing,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The revision that is to be shown.
    pub revision: i64,
    pub needs_new_message: bool,
    pub ping: Option<Audience>,
    pub marked_at: Time,
    /// The tries since it was last shown; being parked counts as one.
    pub failures: u32,
    pub message: Option<Posted>,
}

#[derive(sqlx::FromRow)]
struct Row {
    #[sqlx(flatten)]
    key: Key,
    guild: GuildId,
    channel: ChannelId,
    wanted: i64,
    shown: i64,
    repost: i64,
    ping: i64,
    audience: Option<Audience>,
    marked_at: Time,
    failures: u32,
    message: Option<Json<Posted>>,
}

/// Notes that a thing is out of date. A parked thing gets another try, as something has changed.
pub async fn mark(
    db: &mut Connection,
    thing: Thing,
    (guild, channel): (GuildId, ChannelId),
    change: Change,
    due_at: Time,
) -> Result<EntryId> {
    let key = Key::from(thing);
    let audience = match change {
        Change::Ping(audience) => Some(audience),
        Change::Chore | Change::Edit | Change::Repost => None,
    };
    let query = sqlx::query_scalar(
        "INSERT INTO outbox (kind, subject, scope, guild, channel, wanted, repost, ping, audience,
             urgent, marked_at, due_at)
         VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6, ?7 IS NOT NULL, ?7, ?8, ?9, ?9)
         ON CONFLICT DO UPDATE SET
             channel = ?5,
             wanted = wanted + 1,
             repost = iif(?6, wanted + 1, repost),
             ping = iif(?7 IS NULL, ping, wanted + 1),
             audience = coalesce(?7, audience),
             urgent = ?8 OR (urgent AND shown < wanted),
             marked_at = iif(shown < wanted, marked_at, ?9),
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
        .bind(change != Change::Chore)
        .bind(due_at)
        .fetch_one(db)
        .await?)
}

/// The entries that have waited longest, of one urgency, outside the channels that are busy.
pub async fn due(
    db: &mut Connection,
    now: Time,
    urgent: bool,
    busy: &[ChannelId],
    limit: usize,
) -> Result<Vec<(EntryId, ChannelId)>> {
    let query = sqlx::query_as(
        "SELECT id, channel FROM outbox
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

/// An entry, if it is still waiting to be sent.
pub async fn pending(db: &mut Connection, id: EntryId) -> Result<Option<Entry>> {
    let query = sqlx::query_as("SELECT * FROM outbox WHERE id = ? AND due_at IS NOT NULL");
    let row: Option<Row> = query.bind(id).fetch_optional(db).await?;
    Ok(row.map(|row| Entry {
        id,
        thing: row.key.into(),
        guild: row.guild,
        channel: row.channel,
        revision: row.wanted,
        needs_new_message: row.repost > row.shown,
        ping: row.audience.filter(|_| row.ping > row.shown),
        marked_at: row.marked_at,
        failures: row.failures,
        message: row.message.map(|message| message.0),
    }))
}

pub async fn set_message(db: &mut Connection, id: EntryId, message: &Posted) -> Result<()> {
    let query = sqlx::query("UPDATE outbox SET message = ? WHERE id = ?");
    query.bind(Json(message)).bind(id).execute(db).await?;
    Ok(())
}

/// Records the entry's revision as shown, and says whether that is still the latest.
pub async fn shown(db: &mut Connection, entry: &Entry) -> Result<bool> {
    let query = sqlx::query_scalar(
        "UPDATE outbox SET shown = ?1, failures = 0, due_at = iif(wanted > ?1, due_at, NULL)
         WHERE id = ?2 RETURNING wanted = ?1",
    );
    let latest = query
        .bind(entry.revision)
        .bind(entry.id)
        .fetch_optional(db)
        .await?;
    Ok(latest.unwrap_or(false))
}

pub async fn retry_at(db: &mut Connection, id: EntryId, time: Time) -> Result<()> {
    let query = sqlx::query(
        "UPDATE outbox SET failures = failures + 1, due_at = ? WHERE id = ? AND NOT parked",
    );
    query.bind(time).bind(id).execute(db).await?;
    Ok(())
}

/// Sets an entry aside until something changes, unless it has changed since `revision` already.
pub async fn park(db: &mut Connection, id: EntryId, revision: Option<i64>) -> Result<()> {
    let query = sqlx::query(
        "UPDATE outbox SET parked = 1, failures = 1, due_at = NULL
         WHERE id = ? AND wanted = coalesce(?, wanted)",
    );
    query.bind(id).bind(revision).execute(db).await?;
    Ok(())
}

/// Which of a server's entries are meant.
#[derive(Clone, Copy, Debug)]
pub enum Reach {
    Server,
    ChannelAndThreads(ChannelId),
    Channel(ChannelId),
    /// The channel's messages, but not the threads that are to be opened in it.
    Messages(ChannelId),
}

pub async fn parked(db: &mut Connection, guild: GuildId, reach: Reach) -> Result<Vec<EntryId>> {
    let (channel, in_threads, new_threads) = match reach {
        Reach::Server => (None, true, true),
        Reach::ChannelAndThreads(channel) => (Some(channel), true, true),
        Reach::Channel(channel) => (Some(channel), false, true),
        Reach::Messages(channel) => (Some(channel), false, false),
    };
    let query = sqlx::query_scalar(
        "SELECT id FROM outbox WHERE parked AND guild = ?1 AND (?4 OR kind != 'thread') AND (
             ?2 IS NULL OR channel = ?2
             OR ?3 AND kind = 'board' AND (SELECT parent FROM games WHERE games.id = subject) = ?2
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

pub async fn unpark(db: &mut Connection, entries: &[EntryId], now: Time) -> Result<()> {
    let query = sqlx::query(
        "UPDATE outbox SET parked = 0, due_at = ?
         WHERE id IN (SELECT value FROM json_each(?)) AND parked",
    );
    query.bind(now).bind(Json(entries)).execute(db).await?;
    Ok(())
}

pub async fn delete(db: &mut Connection, thing: Thing) -> Result<()> {
    let key = Key::from(thing);
    let query = sqlx::query("DELETE FROM outbox WHERE kind = ? AND subject = ? AND scope = ?");
    query
        .bind(key.kind)
        .bind(key.subject)
        .bind(key.scope)
        .execute(db)
        .await?;
    Ok(())
}
