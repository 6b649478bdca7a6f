//! Finished games: listing them, stepping through one, and handing out its record.

use super::error::require;
use super::settle::settlement;
use super::sight::{readable, visible};
use super::{Duel, Refusal, Result, Service, Settlement, Shelf, Visitor, Voiding, export};
use crate::ids::{GameId, GuildId};
use crate::record::Record;
use crate::rules::{Step, Table};
use crate::store::{Connection, history, moves, voids};

#[derive(Clone, Debug)]
pub struct Finished {
    pub duel: Duel,
    pub settlement: Settlement,
    pub voiding: Option<Voiding>,
}

/// One page of finished games, the latest first.
#[derive(Clone, Debug)]
pub struct History {
    pub shelf: Shelf,
    pub page: u32,
    pub games: Vec<Finished>,
    pub has_more: bool,
}

/// A finished game, as a spectator saw it after some of its moves.
#[derive(Clone, Debug)]
pub struct Replay {
    pub game: Finished,
    pub table: Table,
    /// The moves that led to `table`.
    pub steps: Vec<Step>,
}

impl Service {
    /// Pages count from 0. All direct messages share a guild, so there one sees only one's own.
    pub async fn history(
        &self,
        visitor: &Visitor,
        shelf: Shelf,
        page: u32,
        page_size: u32,
    ) -> Result<History> {
        let guild = visitor.place.guild;
        let shelf = match guild {
            GuildId::NONE => Shelf::Of(visitor.person.id),
            _ => shelf,
        };
        let mut tx = self.db.read().await?;
        let skip = page.saturating_mul(page_size);
        let mut ids = history::list(&mut tx, guild, shelf, skip, page_size + 1).await?;
        let has_more = ids.len() > page_size as usize;
        ids.truncate(page_size as usize);
        let mut games = Vec::new();
        for duel in readable(&mut tx, ids).await? {
            match finished(&mut tx, duel).await {
                Err(error) if error.is_damage() => tracing::error!("{error}"),
                game => games.push(game?),
            }
        }
        Ok(History {
            shelf,
            page,
            games,
            has_more,
        })
    }

    /// The game after `ply` moves, or at its end if it has fewer.
    pub async fn replay(&self, visitor: &Visitor, id: GameId, ply: usize) -> Result<Replay> {
        let mut tx = self.db.read().await?;
        let duel = finished_duel(&mut tx, visitor, id).await?;
        let played = moves::replay(&mut tx, id).await?;
        let state = played.states_before().nth(ply);
        Ok(Replay {
            game: finished(&mut tx, duel).await?,
            table: *state.unwrap_or(*played.state()).table(),
            steps: played.steps().iter().take(ply).cloned().collect(),
        })
    }

    /// It holds the deal, so it is never given for an open game.
    pub async fn record(&self, visitor: &Visitor, id: GameId) -> Result<Record> {
        let mut tx = self.db.read().await?;
        let duel = finished_duel(&mut tx, visitor, id).await?;
        export::record(&mut tx, &duel).await
    }
}

pub(super) async fn finished_duel(
    db: &mut Connection,
    visitor: &Visitor,
    id: GameId,
) -> Result<Duel> {
    let duel = visible(db, visitor, id).await?;
    require(!duel.is_open(), Refusal::GameStillOpen).map(|()| duel)
}

pub(super) async fn finished(db: &mut Connection, duel: Duel) -> Result<Finished> {
    Ok(Finished {
        settlement: settlement(db, duel.id).await?,
        voiding: voids::find(db, duel.id).await?,
        duel,
    })
}
