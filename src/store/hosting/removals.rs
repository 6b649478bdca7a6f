//! The servers that have removed the bot, and since when.

use crate::clock::Time;
use crate::ids::GuildId;
use crate::store::{Connection, Result};

/// Every server of which anything is stored.
pub async fn known_servers(db: &mut Connection) -> Result<Vec<GuildId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM guilds UNION SELECT guild FROM members UNION SELECT guild FROM leagues
         UNION SELECT guild FROM removals EXCEPT SELECT 0",
    );
    Ok(query.fetch_all(db).await?)
}

/// Records that the bot is not on this server. A known removal keeps its original time.
pub async fn confirm(db: &mut Connection, guild: GuildId, now: Time) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO removals (guild, removed_at, confirmed_at) VALUES (?1, ?2, ?2)
         ON CONFLICT DO UPDATE SET confirmed_at = ?2",
    );
    query.bind(guild).bind(now).execute(db).await?;
    Ok(())
}

pub async fn exists(db: &mut Connection, guild: GuildId) -> Result<bool> {
    let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM removals WHERE guild = ?)");
    Ok(query.bind(guild).fetch_one(db).await?)
}

pub async fn delete(db: &mut Connection, guild: GuildId) -> Result<()> {
    let query = sqlx::query("DELETE FROM removals WHERE guild = ?");
    query.bind(guild).execute(db).await?;
    Ok(())
}

/// The server with the oldest removal, of those that happened no later than `removed_by` and were
/// confirmed at or after `confirmed_since`.
pub async fn oldest(
    db: &mut Connection,
    removed_by: Time,
    confirmed_since: Time,
) -> Result<Option<GuildId>> {
    let query = sqlx::query_scalar(
        "SELECT guild FROM removals WHERE removed_at <= ? AND confirmed_at >= ?
         ORDER BY removed_at LIMIT 1",
    );
    let query = query.bind(removed_by).bind(confirmed_since);
    Ok(query.fetch_optional(db).await?)
}
