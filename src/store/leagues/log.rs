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
    /// Their removal was taken back.
    Reinstated,
    /// They had not checked in by the start.
    Absent,
    SeasonOpened,
    Scheduled {
        start: Time,
    },
    CheckInCalled,
    /// Too few players were there at the start time.
    StartCalledOff,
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

/// A run of entries that share an announcement, as the same thing happened to several players at once.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Announced {
    pub first: LogEntryId,
    /// The first release stored 0 here, as it announced each entry by itself.
    pub last: LogEntryId,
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

/// The entries of one announcement.
pub async fn between(db: &mut Connection, entries: Announced) -> Result<Vec<LogEntry>> {
    let query = sqlx::query_as("SELECT * FROM league_log WHERE id BETWEEN ? AND ? ORDER BY id");
    let last = entries.last.max(entries.first);
    Ok(query.bind(entries.first).bind(last).fetch_all(db).await?)
}

/// The announcements that are still to be posted or, with `posted`, those that can be edited.
pub async fn announcements(
    db: &mut Connection,
    league: LeagueId,
    posted: bool,
) -> Result<Vec<Announced>> {
    let query = sqlx::query_as(
        "SELECT subject AS first, scope AS last FROM league_log
         JOIN outbox ON kind = 'league-news' AND subject = league_log.id
         WHERE league = ? AND (message IS NOT NULL) = ? ORDER BY subject",
    );
    Ok(query.bind(league).bind(posted).fetch_all(db).await?)
}

/// Newest first.
pub async fn all(db: &mut Connection, league: LeagueId) -> Result<Vec<LogEntry>> {
    let query = sqlx::query_as("SELECT * FROM league_log WHERE league = ? ORDER BY id DESC");
    Ok(query.bind(league).fetch_all(db).await?)
}
