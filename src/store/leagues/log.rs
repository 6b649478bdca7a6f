//! A league's public log: its rounds, who came and went, and every ruling.

use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use crate::clock::{Span, Time};
use crate::ids::{LeagueId, LogEntryId, PlayerId};
use crate::league::Round;
use crate::store::{Connection, Result};

/// What happened. A `pairing` is a position in the league's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "deed", rename_all = "kebab-case")]
pub enum LeagueEvent {
    Added,
    Removed,
    Withdrew,
    Paired {
        round: Round,
    },
    /// The deadline of one game or, if none is named, of every open game.
    Extended {
        pairing: Option<usize>,
        by: Span,
    },
    Awarded {
        pairing: usize,
    },
    Voided {
        pairing: usize,
        replay: bool,
    },
    RulingUndone {
        pairing: usize,
        /// The game had been closed unfinished, and so is played again.
        replay: bool,
    },
    Cancelled,
    Finished,
}

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct LogEntry {
    pub league: LeagueId,
    pub at: Time,
    #[sqlx(json, rename = "deed")]
    pub event: LeagueEvent,
    /// The organiser who did it.
    pub actor: Option<PlayerId>,
    /// The player whom it concerns.
    pub player: Option<PlayerId>,
}

pub async fn append(db: &mut Connection, entry: LogEntry) -> Result<LogEntryId> {
    let query = sqlx::query_scalar(
        "INSERT INTO league_log (league, at, deed, actor, player) VALUES (?, ?, ?, ?, ?)
         RETURNING id",
    );
    Ok(query
        .bind(entry.league)
        .bind(entry.at)
        .bind(Json(entry.event))
        .bind(entry.actor)
        .bind(entry.player)
        .fetch_one(db)
        .await?)
}

pub async fn find(db: &mut Connection, id: LogEntryId) -> Result<Option<LogEntry>> {
    let query = sqlx::query_as("SELECT * FROM league_log WHERE id = ?");
    Ok(query.bind(id).fetch_optional(db).await?)
}

/// The entries that are still to be posted.
pub async fn unannounced(db: &mut Connection, league: LeagueId) -> Result<Vec<LogEntryId>> {
    let query = sqlx::query_scalar(
        "SELECT league_log.id FROM league_log
         JOIN outbox ON kind = 'league-news' AND subject = league_log.id
         WHERE league = ?",
    );
    Ok(query.bind(league).fetch_all(db).await?)
}

/// Newest first.
pub async fn all(db: &mut Connection, league: LeagueId) -> Result<Vec<LogEntry>> {
    let query = sqlx::query_as("SELECT * FROM league_log WHERE league = ? ORDER BY id DESC");
    Ok(query.bind(league).fetch_all(db).await?)
}
