//! Who has entered a league.

use crate::ids::{LeagueId, PlayerId};
use crate::store::players::Player;
use crate::store::{Connection, Result};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Entrant {
    #[sqlx(flatten)]
    pub player: Player,
    pub withdrawn: bool,
}

/// In the order of joining and, from the start on, of their seeds.
pub async fn all(db: &mut Connection, league: LeagueId) -> Result<Vec<Entrant>> {
    let query = sqlx::query_as(
        "SELECT players.*, members.name, entrants.withdrawn FROM entrants
         JOIN leagues ON leagues.id = entrants.league
         JOIN players ON players.id = entrants.player
         LEFT JOIN members ON members.player = players.id AND members.guild = leagues.guild
         WHERE entrants.league = ? ORDER BY entrants.seed, entrants.id",
    );
    Ok(query.bind(league).fetch_all(db).await?)
}

pub async fn add(db: &mut Connection, league: LeagueId, player: PlayerId) -> Result<()> {
    let query = sqlx::query("INSERT INTO entrants (league, player) VALUES (?, ?)");
    query.bind(league).bind(player).execute(db).await?;
    Ok(())
}

pub async fn delete(db: &mut Connection, league: LeagueId, player: PlayerId) -> Result<()> {
    let query = sqlx::query("DELETE FROM entrants WHERE league = ? AND player = ?");
    query.bind(league).bind(player).execute(db).await?;
    Ok(())
}

pub async fn withdraw(db: &mut Connection, league: LeagueId, player: PlayerId) -> Result<()> {
    let query = sqlx::query("UPDATE entrants SET withdrawn = 1 WHERE league = ? AND player = ?");
    query.bind(league).bind(player).execute(db).await?;
    Ok(())
}

/// Gives the entrants their seeds, in this order.
pub async fn seed(db: &mut Connection, league: LeagueId, order: &[PlayerId]) -> Result<()> {
    for (seed, player) in (0_u32..).zip(order) {
        sqlx::query("UPDATE entrants SET seed = ? WHERE league = ? AND player = ?")
            .bind(seed)
            .bind(league)
            .bind(player)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}
