//! Which day each server's post of the daily puzzle shows, and whom it names.

use crate::clock::Day;
use crate::ids::{GuildId, PlayerId};
use crate::store::{Connection, Result};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct DailySolver {
    pub name: String,
    pub has_missed: bool,
    pub streak: u32,
}

pub async fn day(db: &mut Connection, guild: GuildId) -> Result<Option<Day>> {
    let query = sqlx::query_scalar("SELECT day FROM daily_posts WHERE guild = ?");
    Ok(query.bind(guild).fetch_optional(db).await?)
}

/// Has a server's post show that day, with no solvers yet.
pub async fn begin_day(db: &mut Connection, guild: GuildId, day: Day) -> Result<()> {
    delete(db, guild).await?;
    let query = sqlx::query("INSERT INTO daily_posts (guild, day) VALUES (?, ?)");
    query.bind(guild).bind(day).execute(db).await?;
    Ok(())
}

pub async fn delete(db: &mut Connection, guild: GuildId) -> Result<()> {
    let query = sqlx::query("DELETE FROM daily_posts WHERE guild = ?");
    query.bind(guild).execute(db).await?;
    Ok(())
}

/// Servers whose post still shows an earlier day.
pub async fn behind(db: &mut Connection, today: Day, limit: u16) -> Result<Vec<GuildId>> {
    let query = sqlx::query_scalar("SELECT guild FROM daily_posts WHERE day < ? LIMIT ?");
    Ok(query.bind(today).bind(limit).fetch_all(db).await?)
}

/// Says whether the solver is new to the post.
pub async fn add_solver(
    db: &mut Connection,
    guild: GuildId,
    player: PlayerId,
    has_missed: bool,
) -> Result<bool> {
    let query = sqlx::query(
        "INSERT OR IGNORE INTO daily_solvers (guild, player, has_missed) VALUES (?, ?, ?)",
    );
    let query = query.bind(guild).bind(player).bind(has_missed);
    Ok(query.execute(db).await?.rows_affected() > 0)
}

/// The longest streak first, and among equals whoever was listed first.
pub async fn solvers(db: &mut Connection, guild: GuildId) -> Result<Vec<DailySolver>> {
    let query = sqlx::query_as(
        "SELECT name, has_missed, streak
         FROM daily_solvers JOIN members USING (guild, player) JOIN puzzle_solvers USING (player)
         WHERE guild = ? ORDER BY streak DESC, daily_solvers.rowid",
    );
    Ok(query.bind(guild).fetch_all(db).await?)
}

/// The servers whose post names that player.
pub async fn naming(db: &mut Connection, player: PlayerId) -> Result<Vec<GuildId>> {
    let query = sqlx::query_scalar("SELECT guild FROM daily_solvers WHERE player = ?");
    Ok(query.bind(player).fetch_all(db).await?)
}
