//! Deals and moves: the truth of a game, from which every position is replayed.
//!
//! With an expansion the moves of an open game are as secret as its deal.

use super::rule_set::RuleSetColumn;
use super::{Connection, Error, Result};
use crate::clock::{Span, Time};
use crate::ids::GameId;
use crate::record::{deal_from_json, deal_to_json};
use crate::rules::{Action, Deal, Game, RuleSet};

/// The draft is over after this many picks. With Agora, other moves come between them.
pub(super) const DRAFT_PICKS: u16 = 8;

pub async fn insert_deal(db: &mut Connection, id: GameId, deal: &Deal, salt: &str) -> Result<()> {
    sqlx::query("INSERT INTO deals (game, rules_version, deal, salt) VALUES (?, ?, ?, ?)")
        .bind(id)
        .bind(deal.rules().version())
        .bind(deal_to_json(deal))
        .bind(salt)
        .execute(db)
        .await?;
    Ok(())
}

/// `took` is the time on the clock, or `None` for a move that was no choice.
pub async fn append(
    db: &mut Connection,
    id: GameId,
    ply: usize,
    action: Action,
    now: Time,
    took: Option<Span>,
) -> Result<()> {
    sqlx::query("INSERT INTO moves (game, ply, move, made_at, took) VALUES (?, ?, ?, ?, ?)")
        .bind(id)
        .bind(ply as i64)
        .bind(action.to_string())
        .bind(now)
        .bind(took)
        .execute(db)
        .await?;
    Ok(())
}

/// Deletes all but the first `kept` moves.
pub async fn truncate(db: &mut Connection, id: GameId, kept: usize) -> Result<()> {
    let query = sqlx::query("DELETE FROM moves WHERE game = ? AND ply >= ?");
    query.bind(id).bind(kept as i64).execute(db).await?;
    Ok(())
}

pub async fn replay(db: &mut Connection, id: GameId) -> Result<Game> {
    // One row for the whole game: each row costs a message between threads.
    let query = sqlx::query_as(
        "SELECT rule_set, rules_version, deal,
             (SELECT group_concat(move, char(10) ORDER BY ply) FROM moves WHERE game = ?1)
         FROM deals JOIN games ON games.id = game WHERE game = ?1",
    );
    let row = query
        .bind(id)
        .fetch_optional(db)
        .await
        .map_err(Error::reading(id))?;
    let (rule_set, rules_version, deal, moves): (RuleSetColumn, u32, String, Option<String>) =
        row.ok_or_else(|| Error::damaged(id, "it has no deal"))?;
    let unknown = || Error::damaged(id, format!("its rules version {rules_version} is unknown"));
    let rules = RuleSet::from(rule_set)
        .at_version(rules_version.into())
        .ok_or_else(unknown)?;
    // The parser's own message could name a hidden card.
    let deal =
        deal_from_json(&deal, rules).map_err(|_| Error::damaged(id, "its deal cannot be read"))?;
    let mut game = Game::new(deal);
    for (number, text) in (1..).zip(moves.unwrap_or_default().lines()) {
        let played = text.parse().ok().and_then(|action| game.act(action).ok());
        played.ok_or_else(|| Error::damaged(id, format!("move {number} cannot be replayed")))?;
    }
    Ok(game)
}

/// How many of a game's moves were made at that time or later.
pub async fn count_since(db: &mut Connection, id: GameId, since: Time) -> Result<usize> {
    let query = sqlx::query_scalar("SELECT count(*) FROM moves WHERE game = ? AND made_at >= ?");
    let count: u16 = query.bind(id).bind(since).fetch_one(db).await?;
    Ok(count.into())
}

/// Whether a game has wonders left to pick.
pub async fn is_in_draft(db: &mut Connection, id: GameId) -> Result<bool> {
    let query =
        sqlx::query_scalar("SELECT count(*) < ? FROM moves WHERE game = ? AND move LIKE 'pick %'");
    Ok(query.bind(DRAFT_PICKS).bind(id).fetch_one(db).await?)
}

pub async fn salt(db: &mut Connection, id: GameId) -> Result<String> {
    let query = sqlx::query_scalar("SELECT salt FROM deals WHERE game = ?");
    query
        .bind(id)
        .fetch_one(db)
        .await
        .map_err(Error::reading(id))
}
