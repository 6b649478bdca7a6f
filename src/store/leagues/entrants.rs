//! Who has entered a league.

use std::ops::Range;

use crate::ids::{LeagueId, PlayerId};
use crate::league::Seed;
use crate::store::players::Player;
use crate::store::{Connection, Result};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Entrant {
    #[sqlx(flatten)]
    pub player: Player,
    pub withdrawn: bool,
    /// Nothing before the start, and in a league with only one.
    pub division: Option<u8>,
    pub checked_in: bool,
}

/// In the order of joining and, from the start on, of their seeds.
pub async fn all(db: &mut Connection, league: LeagueId) -> Result<Vec<Entrant>> {
    let query = sqlx::query_as(
        "SELECT players.*, members.name, withdrawn, division, checked_in FROM entrants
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

pub async fn set_withdrawn(
    db: &mut Connection,
    league: LeagueId,
    player: PlayerId,
    withdrawn: bool,
) -> Result<()> {
    let query = sqlx::query("UPDATE entrants SET withdrawn = ? WHERE league = ? AND player = ?");
    query
        .bind(withdrawn)
        .bind(league)
        .bind(player)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn check_in(db: &mut Connection, league: LeagueId, player: PlayerId) -> Result<()> {
    let query = sqlx::query("UPDATE entrants SET checked_in = 1 WHERE league = ? AND player = ?");
    query.bind(league).bind(player).execute(db).await?;
    Ok(())
}

pub async fn clear_check_ins(db: &mut Connection, league: LeagueId) -> Result<()> {
    let query = sqlx::query("UPDATE entrants SET checked_in = 0 WHERE league = ?");
    query.bind(league).execute(db).await?;
    Ok(())
}

/// Gives the entrants their seeds, in this order, and the divisions that those belong to.
pub async fn seed(
    db: &mut Connection,
    league: LeagueId,
    order: &[PlayerId],
    divisions: &[Range<Seed>],
) -> Result<()> {
    for (division, seeds) in (0_u8..).zip(divisions) {
        for seed in seeds.clone() {
            sqlx::query(
                "UPDATE entrants SET seed = ?, division = ? WHERE league = ? AND player = ?",
            )
            .bind(seed as i64)
            .bind((divisions.len() > 1).then_some(division))
            .bind(league)
            .bind(order[seed])
            .execute(&mut *db)
            .await?;
        }
    }
    Ok(())
}
