//! Servers and their settings.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::{Connection, Result, rule_set};
use crate::clock::{Pace, Time};
use crate::ids::{ChannelId, GuildId, RoleId};
use crate::rules::RuleSet;

/// When a game gets a thread of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Threads {
    #[default]
    WhenBusy,
    Always,
    Never,
}

/// Where the daily puzzle is posted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleChannel {
    pub channel: ChannelId,
    /// The post's language, unless the server has chosen one.
    pub locale: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GuildSettings {
    pub threads: Threads,
    /// Where games may start; anywhere, if it is empty.
    pub channels: BTreeSet<ChannelId>,
    pub pace: Pace,
    /// For a game or a league that is not given expansions of its own.
    #[serde(with = "rule_set")]
    pub rules: RuleSet,
    /// The language of posts that are for no one player.
    pub language: Option<String>,
    /// The most games that a player may have open.
    pub game_limit: u16,
    /// Who may run leagues, besides those with Manage Server.
    pub organiser_role: Option<RoleId>,
    /// Where leagues post their results, in place of their own channels.
    pub results_channel: Option<ChannelId>,
    /// The role that open seats ping.
    pub seat_role: Option<RoleId>,
    /// Whether the queue of all servers may be used here.
    pub has_queue: bool,
    pub daily_puzzle: Option<PuzzleChannel>,
}

impl Default for GuildSettings {
    fn default() -> GuildSettings {
        GuildSettings {
            threads: Threads::default(),
            channels: BTreeSet::new(),
            pace: Pace::default(),
            rules: RuleSet::BASE,
            language: None,
            game_limit: 20,
            organiser_role: None,
            results_channel: None,
            seat_role: None,
            has_queue: true,
            daily_puzzle: None,
        }
    }
}

pub async fn settings(db: &mut Connection, guild: GuildId) -> Result<GuildSettings> {
    let query = sqlx::query_scalar("SELECT settings FROM guilds WHERE id = ?");
    let found: Option<Json<GuildSettings>> = query.bind(guild).fetch_optional(db).await?;
    Ok(found.unwrap_or_default().0)
}

pub async fn set_settings(
    db: &mut Connection,
    guild: GuildId,
    settings: &GuildSettings,
) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO guilds (id, settings) VALUES (?, ?)
         ON CONFLICT DO UPDATE SET settings = excluded.settings",
    );
    query.bind(guild).bind(Json(settings)).execute(db).await?;
    Ok(())
}

/// Notes whether the bot is on a server.
pub async fn set_removed(db: &mut Connection, guild: GuildId, removed: bool) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO guilds (id, removed) VALUES (?, ?)
         ON CONFLICT DO UPDATE SET removed = excluded.removed",
    );
    query.bind(guild).bind(removed).execute(db).await?;
    Ok(())
}

/// Stores a server that holds a player's own board. The board may have been placed there days ago,
/// so this leaves alone what is known about the bot's removal.
pub async fn insert_if_unknown(db: &mut Connection, guild: GuildId) -> Result<()> {
    let query = sqlx::query("INSERT OR IGNORE INTO guilds (id) VALUES (?)");
    query.bind(guild).execute(db).await?;
    Ok(())
}

pub async fn is_removed(db: &mut Connection, guild: GuildId) -> Result<bool> {
    let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM guilds WHERE id = ? AND removed)");
    Ok(query.bind(guild).fetch_one(db).await?)
}

/// The servers that have had a game, and that the bot is believed to be on.
pub async fn present(db: &mut Connection) -> Result<Vec<GuildId>> {
    let query = sqlx::query_scalar("SELECT id FROM guilds WHERE NOT removed AND id != 0");
    Ok(query.fetch_all(db).await?)
}

/// When Discord last said that it has limited this server's uploads, unless one has worked since.
pub async fn uploads_refused_at(db: &mut Connection, guild: GuildId) -> Result<Option<Time>> {
    let query = sqlx::query_scalar("SELECT uploads_refused_at FROM guilds WHERE id = ?");
    Ok(query.bind(guild).fetch_optional(db).await?.flatten())
}

pub async fn set_uploads_refused_at(
    db: &mut Connection,
    guild: GuildId,
    time: Option<Time>,
) -> Result<()> {
    let query = sqlx::query("UPDATE guilds SET uploads_refused_at = ? WHERE id = ?");
    query.bind(time).bind(guild).execute(db).await?;
    Ok(())
}
