//! Finished games: listing them, stepping through one, and handing out its record.

use super::error::require;
use super::settle::settlement;
use super::sight::{readable, visible};
use super::{
    Conclusion, Duel, Refusal, Result, Service, Settlement, Shelf, Sight, Visitor, Voiding, export,
};
use crate::ids::{GameId, GuildId};
use crate::record::Record;
use crate::rules::State;
use crate::store::{Connection, history, moves, voids};

#[derive(Clone, Debug)]
pub struct Finished {
    pub duel: Duel,
    pub conclusion: Conclusion,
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
    pub sight: Sight,
}

impl Replay {
    pub fn is_at_end(&self) -> bool {
        self.sight.steps.len() >= self.game.duel.ply
    }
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
            let id = duel.id;
            match finished(&mut tx, duel).await {
                Err(error) if error.is_damage() => tracing::error!(game = %id, "{error}"),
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
        let mut sight = Sight::new(duel.clone(), &played, None);
        if let Some(earlier) = played.states_before().nth(ply) {
            sight.state = State::from(*earlier.table());
            sight.steps.truncate(ply);
        }
        let game = finished(&mut tx, duel).await?;
        Ok(Replay { game, sight })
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
        conclusion: duel.conclusion.ok_or(Refusal::GameStillOpen)?,
        settlement: settlement(db, duel.id).await?,
        voiding: voids::find(db, duel.id).await?,
        duel,
    })
}
