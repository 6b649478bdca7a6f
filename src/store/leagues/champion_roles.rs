//! Who is due a series' champion's role, and who is to lose it.

use crate::ids::{GuildId, LeagueId, PlayerId, RoleId};
use crate::store::{Connection, Result};

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct RoleHolder {
    pub guild: GuildId,
    pub role: RoleId,
    pub player: PlayerId,
    /// False once the title has passed on, unless another league gives them the same role.
    pub is_due: bool,
}

pub async fn of_series(db: &mut Connection, series: LeagueId) -> Result<Vec<RoleHolder>> {
    let query = sqlx::query_as(
        "SELECT guild, role, player, EXISTS (
             SELECT 1 FROM champion_roles WHERE player = own.player AND role = own.role AND is_due
         ) AS is_due
         FROM champion_roles AS own JOIN leagues ON leagues.id = own.series WHERE own.series = ?",
    );
    Ok(query.bind(series).fetch_all(db).await?)
}

pub async fn of_player(db: &mut Connection, player: PlayerId) -> Result<Vec<RoleHolder>> {
    let query = sqlx::query_as(
        "SELECT guild, role, player, is_due FROM champion_roles
         JOIN leagues ON leagues.id = champion_roles.series WHERE player = ?",
    );
    Ok(query.bind(player).fetch_all(db).await?)
}

/// Makes these the only players who are due a role of this series.
pub async fn pass_on(
    db: &mut Connection,
    series: LeagueId,
    role: RoleId,
    champions: &[PlayerId],
) -> Result<()> {
    let lapse = sqlx::query("UPDATE champion_roles SET is_due = 0 WHERE series = ?");
    lapse.bind(series).execute(&mut *db).await?;
    for player in champions {
        sqlx::query("INSERT OR REPLACE INTO champion_roles (series, role, player, is_due) VALUES (?, ?, ?, 1)")
            .bind(series)
            .bind(role)
            .bind(player)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

pub async fn delete_lapsed(db: &mut Connection, series: LeagueId) -> Result<()> {
    let query = sqlx::query("DELETE FROM champion_roles WHERE series = ? AND NOT is_due");
    query.bind(series).execute(db).await?;
    Ok(())
}
