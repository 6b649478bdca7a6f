//! Players, their names and their preferences.

use super::{Connection, Result};
use crate::clock::{QuietHours, TimeZone};
use crate::ids::{GuildId, PlayerId};

/// Someone who is using the bot, as Discord presents them.
#[derive(Clone, Debug)]
pub struct User {
    pub id: PlayerId,
    /// The name that the server shows, which others may have too.
    pub name: String,
    /// The name that Discord shows outside servers. Unlike a nickname, it tells nothing of one.
    pub global_name: String,
    /// The name that no other user of Discord has.
    pub username: String,
    pub locale: String,
}

impl User {
    /// The name that tells them apart from another of the same name.
    pub fn distinct_name(&self) -> String {
        format!("{} ({})", self.name, self.username)
    }
}

/// Where a player is reminded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum Reminders {
    #[default]
    Channel,
    Direct,
    Off,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, sqlx::FromRow)]
pub struct Preferences {
    /// The locale of their Discord client, when they were last seen.
    pub locale: Option<String>,
    /// The language that they have chosen, which overrides `locale`.
    pub language: Option<String>,
    pub text_board: bool,
    pub confirm_moves: bool,
    pub reminders: Reminders,
    pub time_zone: Option<String>,
    pub quiet_from: Option<u8>,
    pub quiet_until: Option<u8>,
}

impl Preferences {
    /// The tag of the language in which to address them, if it is known.
    pub fn speaks(&self) -> Option<&str> {
        self.language.as_deref().or(self.locale.as_deref())
    }

    pub fn zone(&self) -> Option<TimeZone> {
        TimeZone::named(self.time_zone.as_deref()?)
    }

    pub fn quiet_hours(&self) -> Option<QuietHours> {
        Some(QuietHours {
            from: self.quiet_from?,
            until: self.quiet_until?,
            zone: self.zone()?,
        })
    }
}

/// A player as one server knows them.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Player {
    pub id: PlayerId,
    /// None for the computer, and for someone who has been forgotten.
    pub name: Option<String>,
    #[sqlx(flatten)]
    pub preferences: Preferences,
    /// Set only while the opponent's own board is drawn, which this player does not see. It names
    /// them, but does not mention or address them.
    #[sqlx(skip)]
    pub is_elsewhere: bool,
}

pub async fn find(db: &mut Connection, guild: GuildId, id: PlayerId) -> Result<Option<Player>> {
    let query = sqlx::query_as(
        "SELECT players.*, members.name FROM players
         LEFT JOIN members ON members.player = players.id AND members.guild = ?
         WHERE players.id = ?",
    );
    Ok(query.bind(guild).bind(id).fetch_optional(db).await?)
}

/// Stores someone's present locale, as they start to play or to set preferences.
pub async fn register(db: &mut Connection, user: &User) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO players (id, locale) VALUES (?, ?)
         ON CONFLICT DO UPDATE SET locale = excluded.locale",
    );
    query.bind(user.id).bind(&user.locale).execute(db).await?;
    Ok(())
}

/// Registers someone, and stores the name that they have on a server. If another player there has
/// that name, their username is added to it. Direct messages share a guild but no list of players.
pub async fn register_on_server(db: &mut Connection, guild: GuildId, user: &User) -> Result<()> {
    register(db, user).await?;
    let query = sqlx::query(
        "INSERT OR REPLACE INTO members (player, guild, name)
         SELECT ?1, ?2, iif(?2 != 0 AND EXISTS (
             SELECT 1 FROM members WHERE guild = ?2 AND name = ?3 COLLATE NOCASE AND player != ?1
         ), ?4, ?3)",
    );
    query
        .bind(user.id)
        .bind(guild)
        .bind(&user.name)
        .bind(user.distinct_name())
        .execute(db)
        .await?;
    Ok(())
}

/// Registers someone who has agreed to play across servers, under their global name.
pub async fn register_across_servers(db: &mut Connection, user: &User) -> Result<()> {
    let outside_servers = User {
        name: user.global_name.clone(),
        ..user.clone()
    };
    register_on_server(db, GuildId::NONE, &outside_servers).await?;
    let query = sqlx::query("UPDATE players SET shares_name = 1 WHERE id = ?");
    query.bind(user.id).execute(db).await?;
    Ok(())
}

/// Whether they have agreed to have their name shown beyond their servers.
pub async fn shares_name(db: &mut Connection, id: PlayerId) -> Result<bool> {
    let query =
        sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM players WHERE id = ? AND shares_name)");
    Ok(query.bind(id).fetch_one(db).await?)
}

pub async fn set_preferences(
    db: &mut Connection,
    id: PlayerId,
    preferences: &Preferences,
) -> Result<()> {
    sqlx::query(
        "UPDATE players SET language = ?, text_board = ?, confirm_moves = ?, reminders = ?,
             time_zone = ?, quiet_from = ?, quiet_until = ?
         WHERE id = ?",
    )
    .bind(&preferences.language)
    .bind(preferences.text_board)
    .bind(preferences.confirm_moves)
    .bind(preferences.reminders)
    .bind(&preferences.time_zone)
    .bind(preferences.quiet_from)
    .bind(preferences.quiet_until)
    .bind(id)
    .execute(db)
    .await?;
    Ok(())
}
