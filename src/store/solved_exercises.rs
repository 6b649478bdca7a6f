//! A player's progress in `/learn`. An exercise goes by its name.

use super::{Connection, Result};
use crate::ids::PlayerId;

pub async fn of(db: &mut Connection, player: PlayerId) -> Result<Vec<String>> {
    let query = sqlx::query_scalar("SELECT exercise FROM solved_exercises WHERE player = ?");
    Ok(query.bind(player).fetch_all(db).await?)
}

pub async fn add(db: &mut Connection, player: PlayerId, exercise: &str) -> Result<()> {
    let query =
        sqlx::query("INSERT OR IGNORE INTO solved_exercises (player, exercise) VALUES (?, ?)");
    query.bind(player).bind(exercise).execute(db).await?;
    Ok(())
}
