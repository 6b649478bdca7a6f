//! The seasons of each ladder.

use super::{Connection, Result};
use crate::clock::Time;
use crate::ids::LadderId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct SeasonId(i64);

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Season {
    pub id: SeasonId,
    #[sqlx(rename = "guild")]
    pub ladder: LadderId,
    /// From 1, on its ladder.
    pub number: u32,
    pub began_at: Time,
    pub ended_at: Option<Time>,
    /// The language of the notice of its end, if the server has chosen none.
    pub locale: Option<String>,
}

impl Season {
    /// The moment that its leaderboards show: they stand still once it has ended.
    pub fn as_of(&self, now: Time) -> Time {
        self.ended_at.unwrap_or(now)
    }
}

/// None until the ladder's first rated game.
pub async fn current(db: &mut Connection, ladder: LadderId) -> Result<Option<Season>> {
    let query =
        sqlx::query_as("SELECT * FROM seasons WHERE guild = ? ORDER BY number DESC LIMIT 1");
    Ok(query.bind(ladder).fetch_optional(db).await?)
}

pub async fn numbered(
    db: &mut Connection,
    ladder: LadderId,
    number: u32,
) -> Result<Option<Season>> {
    let query = sqlx::query_as("SELECT * FROM seasons WHERE guild = ? AND number = ?");
    Ok(query.bind(ladder).bind(number).fetch_optional(db).await?)
}

pub async fn get(db: &mut Connection, id: SeasonId) -> Result<Season> {
    let query = sqlx::query_as("SELECT * FROM seasons WHERE id = ?");
    Ok(query.bind(id).fetch_one(db).await?)
}

pub async fn end(db: &mut Connection, ladder: LadderId, locale: &str, now: Time) -> Result<()> {
    let query = sqlx::query(
        "UPDATE seasons SET ended_at = ?, locale = ? WHERE guild = ? AND ended_at IS NULL",
    );
    query
        .bind(now)
        .bind(locale)
        .bind(ladder)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn begin(db: &mut Connection, ladder: LadderId, now: Time) -> Result<Season> {
    let query = sqlx::query_as(
        "INSERT INTO seasons (guild, number, began_at)
         SELECT ?1, count(*) + 1, ?2 FROM seasons WHERE guild = ?1 RETURNING *",
    );
    Ok(query.bind(ladder).bind(now).fetch_one(db).await?)
}
