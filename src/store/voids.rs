//! The record of who voided which game, when and why.

use super::{Connection, Result};
use crate::clock::Time;
use crate::ids::{GameId, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Voiding {
    /// None if they have been forgotten since.
    pub name: Option<String>,
    pub voided_at: Time,
    pub reason: Option<String>,
}

/// Says whether the game was not void yet.
pub async fn insert(
    db: &mut Connection,
    id: GameId,
    by: PlayerId,
    reason: Option<&str>,
    now: Time,
) -> Result<bool> {
    let query = sqlx::query(
        "INSERT INTO voids (game, guild, voided_by, voided_at, reason)
         SELECT id, guild, ?, ?, ? FROM games WHERE id = ? ON CONFLICT DO NOTHING",
    );
    let query = query.bind(by).bind(now).bind(reason).bind(id);
    Ok(query.execute(db).await?.rows_affected() == 1)
}

pub async fn find(db: &mut Connection, id: GameId) -> Result<Option<Voiding>> {
    let query = sqlx::query_as(
        "SELECT name, voided_at, reason FROM voids
         LEFT JOIN members ON members.player = voided_by AND members.guild = voids.guild
         WHERE game = ?",
    );
    Ok(query.bind(id).fetch_optional(db).await?)
}
