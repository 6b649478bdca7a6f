//! Banned users and servers.

use crate::clock::Time;
use crate::ids::{GuildId, PlayerId};
use crate::store::{Connection, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, parse_display::Display)]
pub enum Banned {
    #[display("user {0}")]
    User(PlayerId),
    #[display("server {0}")]
    Server(GuildId),
}

#[derive(Clone, Copy, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
enum Kind {
    User,
    Server,
}

impl Banned {
    fn from_columns(kind: Kind, id: i64) -> Banned {
        match kind {
            Kind::User => Banned::User(PlayerId(id)),
            Kind::Server => Banned::Server(GuildId(id)),
        }
    }

    fn columns(self) -> (Kind, i64) {
        match self {
            Banned::User(PlayerId(id)) => (Kind::User, id),
            Banned::Server(GuildId(id)) => (Kind::Server, id),
        }
    }
}

/// Says whether the ban is new.
pub async fn add(db: &mut Connection, banned: Banned, now: Time) -> Result<bool> {
    let (kind, id) = banned.columns();
    let query = sqlx::query("INSERT OR IGNORE INTO bans (kind, id, banned_at) VALUES (?, ?, ?)");
    let added = query.bind(kind).bind(id).bind(now).execute(db).await?;
    Ok(added.rows_affected() == 1)
}

/// Says whether there was such a ban.
pub async fn remove(db: &mut Connection, banned: Banned) -> Result<bool> {
    let (kind, id) = banned.columns();
    let query = sqlx::query("DELETE FROM bans WHERE kind = ? AND id = ?");
    let removed = query.bind(kind).bind(id).execute(db).await?;
    Ok(removed.rows_affected() == 1)
}

/// The ban that applies to this user on this server. Their own comes first.
pub async fn find(db: &mut Connection, user: PlayerId, guild: GuildId) -> Result<Option<Banned>> {
    let query = sqlx::query_as(
        "SELECT kind, id FROM bans WHERE kind = 'user' AND id = ? OR kind = 'server' AND id = ?
         ORDER BY kind = 'server'",
    );
    let row = query.bind(user).bind(guild).fetch_optional(db).await?;
    Ok(row.map(|(kind, id)| Banned::from_columns(kind, id)))
}

pub async fn is_user_banned(db: &mut Connection, user: PlayerId) -> Result<bool> {
    Ok(find(db, user, GuildId::NONE).await?.is_some())
}

/// Every ban with its time, oldest first.
pub async fn all(db: &mut Connection) -> Result<Vec<(Banned, Time)>> {
    let query = sqlx::query_as("SELECT kind, id, banned_at FROM bans ORDER BY banned_at");
    let rows = query.fetch_all(db).await?.into_iter();
    let bans = rows.map(|(kind, id, time)| (Banned::from_columns(kind, id), time));
    Ok(bans.collect())
}
