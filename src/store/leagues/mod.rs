//! Leagues and their state. Each season is a league of its own, and the seasons of one name are a series.

pub mod champion_roles;
pub mod entrants;
pub mod league_pairing;
pub mod log;
pub mod pairings;
pub mod result_posts;
mod terms;

use self::terms::season_name;
pub use self::terms::{DivideBy, Terms, is_fast};
use super::{Connection, Result};
use crate::clock::Time;
use crate::ids::{ChannelId, GuildId, LeagueId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type, strum::Display, strum::VariantArray)]
#[sqlx(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum LeagueState {
    SigningUp,
    Running,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct League {
    pub id: LeagueId,
    /// The id of its first season.
    pub series: LeagueId,
    /// From 1.
    pub season: u32,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub organiser: PlayerId,
    #[sqlx(flatten)]
    pub terms: Terms,
    pub state: LeagueState,
    /// When it starts by itself.
    pub starts_at: Option<Time>,
    /// When its players were last called to check in.
    pub check_in_since: Option<Time>,
    /// See the field of the same name in `Tournament`.
    pub withdrawn_count_head_to_head: bool,
}

impl League {
    /// Where the outbox sends the league's posts.
    pub fn address(&self) -> (GuildId, ChannelId) {
        (self.guild, self.channel)
    }

    pub fn name(&self) -> String {
        season_name(&self.terms.name, self.season)
    }

    /// Whether only those who check in before its start will play.
    pub fn has_check_in(&self) -> bool {
        self.starts_at.is_some() && is_fast(self.terms.pace)
    }

    pub fn is_checking_in(&self) -> bool {
        self.state == LeagueState::SigningUp && self.check_in_since.is_some()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state, LeagueState::Finished | LeagueState::Cancelled)
    }
}

pub async fn find(db: &mut Connection, id: LeagueId) -> Result<Option<League>> {
    let query = sqlx::query_as("SELECT * FROM leagues WHERE id = ?");
    Ok(query.bind(id).fetch_optional(db).await?)
}

/// A server's leagues: those that are not over first, and then the newest first.
pub async fn of_guild(db: &mut Connection, guild: GuildId) -> Result<Vec<League>> {
    let query = sqlx::query_as(
        "SELECT * FROM leagues WHERE guild = ?
         ORDER BY state IN ('finished', 'cancelled'), id DESC",
    );
    Ok(query.bind(guild).fetch_all(db).await?)
}

/// The seasons of a series that were not cancelled, the latest first.
pub async fn seasons(db: &mut Connection, series: LeagueId) -> Result<Vec<League>> {
    let query = sqlx::query_as(
        "SELECT * FROM leagues WHERE series = ? AND state != 'cancelled' ORDER BY season DESC",
    );
    Ok(query.bind(series).fetch_all(db).await?)
}

/// A server's finished leagues that a player stayed in to the end, the latest first.
pub async fn finished_by(
    db: &mut Connection,
    guild: GuildId,
    player: PlayerId,
) -> Result<Vec<League>> {
    let query = sqlx::query_as(
        "SELECT leagues.* FROM entrants JOIN leagues ON leagues.id = entrants.league
         WHERE player = ? AND guild = ? AND NOT withdrawn AND state = 'finished'
         ORDER BY leagues.id DESC",
    );
    Ok(query.bind(player).bind(guild).fetch_all(db).await?)
}

/// The leagues that are not over, and in which a player has a place.
pub async fn entered_by(db: &mut Connection, player: PlayerId) -> Result<Vec<League>> {
    let query = sqlx::query_as(
        "SELECT leagues.* FROM entrants JOIN leagues ON leagues.id = entrants.league
         WHERE player = ? AND NOT withdrawn AND state IN ('signing-up', 'running')",
    );
    Ok(query.bind(player).fetch_all(db).await?)
}

/// The leagues whose message names this player, as an entrant or as the organiser, in any state.
pub async fn naming(db: &mut Connection, player: PlayerId) -> Result<Vec<League>> {
    let query = sqlx::query_as(
        "SELECT * FROM leagues
         WHERE organiser = ?1 OR id IN (SELECT league FROM entrants WHERE player = ?1)",
    );
    Ok(query.bind(player).fetch_all(db).await?)
}

pub async fn insert(db: &mut Connection, league: &League) -> Result<()> {
    sqlx::query(
        "INSERT INTO leagues (id, guild, channel, organiser, name, locale, format, swiss_rounds,
             pace, round_length, at_once, rated, rule_set, state, series, season, match_length,
             division_size, divide_by, promoted, entry_role, champion_role, starts_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(league.id)
    .bind(league.guild)
    .bind(league.channel)
    .bind(league.organiser)
    .bind(&league.terms.name)
    .bind(&league.terms.locale)
    .bind(league.terms.format)
    .bind(league.terms.swiss_rounds)
    .bind(league.terms.pace)
    .bind(league.terms.round_length)
    .bind(league.terms.at_once)
    .bind(league.terms.rated)
    .bind(league.terms.rules.to_string())
    .bind(league.state)
    .bind(league.series)
    .bind(league.season)
    .bind(league.terms.match_length)
    .bind(league.terms.division_size)
    .bind(league.terms.divide_by)
    .bind(league.terms.promoted)
    .bind(league.terms.entry_role)
    .bind(league.terms.champion_role)
    .bind(league.starts_at)
    .execute(db)
    .await?;
    Ok(())
}

/// Stores what can change: its channel, its state and the times of its start.
pub async fn update(db: &mut Connection, league: &League) -> Result<()> {
    sqlx::query(
        "UPDATE leagues SET channel = ?, state = ?, starts_at = ?, check_in_since = ? WHERE id = ?",
    )
    .bind(league.channel)
    .bind(league.state)
    .bind(league.starts_at)
    .bind(league.check_in_since)
    .bind(league.id)
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_due(db: &mut Connection, id: LeagueId, time: Option<Time>) -> Result<()> {
    let query = sqlx::query("UPDATE leagues SET due_at = ? WHERE id = ?");
    query.bind(time).bind(id).execute(db).await?;
    Ok(())
}

/// Has the scheduler look now at those of a server's leagues that have games waiting to open.
pub async fn wake_waiting(db: &mut Connection, guild: GuildId, now: Time) -> Result<()> {
    let query = sqlx::query("UPDATE leagues SET due_at = ?1 WHERE guild = ?2 AND due_at > ?1");
    query.bind(now).bind(guild).execute(db).await?;
    Ok(())
}

/// The league that has waited longest for the scheduler.
pub async fn next_due(db: &mut Connection, now: Time) -> Result<Option<LeagueId>> {
    let query =
        sqlx::query_scalar("SELECT id FROM leagues WHERE due_at <= ? ORDER BY due_at LIMIT 1");
    Ok(query.bind(now).fetch_optional(db).await?)
}
