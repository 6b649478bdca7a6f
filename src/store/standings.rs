//! Each player's running totals in a season. Saving them also updates the leaderboards.

use sqlx::types::Json;

use super::seasons::{Season, SeasonId};
use super::{Connection, Result, ranks};
use crate::clock::Time;
use crate::ids::PlayerId;
use crate::rating::Standing;

pub async fn find(
    db: &mut Connection,
    season: SeasonId,
    player: PlayerId,
) -> Result<Option<Standing>> {
    let query = sqlx::query_scalar("SELECT totals FROM standings WHERE player = ? AND season = ?");
    let found: Option<Json<Standing>> = query.bind(player).bind(season).fetch_optional(db).await?;
    Ok(found.map(|totals| totals.0))
}

/// Totals with no games, as after a player's only game is voided, are deleted instead.
pub async fn save(
    db: &mut Connection,
    season: &Season,
    player: PlayerId,
    standing: &Standing,
    now: Time,
) -> Result<()> {
    if standing.tally.games() == 0 {
        let query = sqlx::query("DELETE FROM standings WHERE player = ? AND season = ?");
        query.bind(player).bind(season.id).execute(db).await?;
        return Ok(());
    }
    let now = season.as_of(now);
    let id = sqlx::query_scalar(
        "INSERT INTO standings (player, season, totals, lapses_at) VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT DO UPDATE SET totals = ?3, lapses_at = ?4 RETURNING id",
    )
    .bind(player)
    .bind(season.id)
    .bind(Json(standing))
    .bind(standing.provisional_at(now))
    .fetch_one(&mut *db)
    .await?;
    ranks::update(db, season.id, (id, standing), now).await
}

/// Up to `limit` players who are ranked as established although they no longer are.
pub async fn newly_provisional(
    db: &mut Connection,
    season: &Season,
    now: Time,
    limit: u16,
) -> Result<Vec<(PlayerId, Json<Standing>)>> {
    let query = sqlx::query_as(
        "SELECT player, totals FROM standings WHERE season = ? AND lapses_at <= ? LIMIT ?",
    );
    let query = query.bind(season.id).bind(season.as_of(now)).bind(limit);
    Ok(query.fetch_all(db).await?)
}
