//! Reading games, as far as the reader may see them.

use super::error::require;
use super::settle::settlement;
use super::{Duel, Refusal, Result, Service, Settlement, Visitor};
use crate::ids::{GameId, GuildId, PlayerId};
use crate::rules::{Game, Move, Seat, State, Step, Table};
use crate::store::{self, Connection, game_lists, games, moves};

/// A game as one viewer may see it. The deal is not in it.
#[derive(Clone, Debug)]
pub struct Sight {
    pub duel: Duel,
    /// None for a spectator.
    pub viewer: Option<Seat>,
    pub state: State,
    pub steps: Vec<Step>,
    /// What it did to the ratings; read only for the public result.
    pub settlement: Option<Settlement>,
}

impl Sight {
    pub(super) fn new(duel: Duel, game: &Game, viewer: Option<Seat>) -> Sight {
        let deciding = viewer == Some(game.table().seat());
        let state = if deciding {
            *game.state()
        } else {
            State::from(*game.table())
        };
        Sight {
            duel,
            viewer,
            state,
            steps: game.steps().to_vec(),
            settlement: None,
        }
    }

    pub(super) async fn public(db: &mut Connection, duel: Duel) -> Result<Sight> {
        let game = moves::replay(db, duel.id).await?;
        let mut sight = Sight::new(duel, &game, None);
        if !sight.duel.is_open() {
            sight.settlement = Some(settlement(db, sight.duel.id).await?);
        }
        Ok(sight)
    }

    pub fn table(&self) -> &Table {
        self.state.table()
    }

    /// Why the viewer could not make that move from a panel drawn after `ply` moves.
    pub fn objection(&self, ply: usize, mv: Move) -> Option<Refusal> {
        if self.viewer.is_none() {
            Some(Refusal::NotAPlayer)
        } else if !self.duel.is_open() {
            Some(Refusal::GameOver)
        } else if self.steps.len() != ply {
            Some(Refusal::StalePanel)
        } else if !self.viewer_decides() {
            Some(Refusal::NotYourTurn)
        } else {
            self.state.check(mv).err().map(Refusal::Illegal)
        }
    }

    pub fn viewer_decides(&self) -> bool {
        self.duel.is_open() && self.viewer == Some(self.table().seat())
    }
}

impl Service {
    pub async fn sight(&self, visitor: &Visitor, id: GameId) -> Result<Sight> {
        let mut tx = self.db.read().await?;
        let duel = visible(&mut tx, visitor, id).await?;
        let game = moves::replay(&mut tx, id).await?;
        let viewer = duel.seat_of(visitor.person.id);
        Ok(Sight::new(duel, &game, viewer))
    }

    /// The open game of the visitor's channel.
    pub async fn game_here(&self, visitor: &Visitor) -> Result<GameId> {
        let mut tx = self.db.read().await?;
        let id = game_lists::open_in(&mut tx, visitor.place.channel).await?;
        Ok(id.ok_or(Refusal::NoGameHere)?)
    }

    /// The visitor's open games on this server, or all of them in a direct message: those that
    /// wait for them first, and then by deadline.
    pub async fn open_games(&self, visitor: &Visitor) -> Result<Vec<Duel>> {
        let (player, guild) = (visitor.person.id, visitor.place.guild);
        let mut tx = self.db.read().await?;
        open_games_of(&mut tx, player, (guild != GuildId::NONE).then_some(guild)).await
    }
}

pub(super) async fn open_games_of(
    db: &mut Connection,
    player: PlayerId,
    guild: Option<GuildId>,
) -> Result<Vec<Duel>> {
    let ids = game_lists::open_of(db, player, guild).await?;
    let mut duels = readable(db, ids).await?;
    duels.sort_by_key(|duel| {
        let deadline = duel.timer.deadline();
        (
            duel.member(duel.turn).id != player,
            deadline.is_none(),
            deadline,
            duel.id,
        )
    });
    Ok(duels)
}

pub(super) async fn still_open(db: &mut Connection, id: GameId) -> Result<Option<Duel>> {
    Ok(games::find(db, id).await?.filter(Duel::is_open))
}

/// Loads games, reporting and leaving out those that are damaged.
pub(super) async fn readable(db: &mut Connection, ids: Vec<GameId>) -> Result<Vec<Duel>> {
    let mut duels = Vec::with_capacity(ids.len());
    for id in ids {
        match games::find(db, id).await {
            Err(error @ store::Error::Damaged { .. }) => tracing::error!(game = %id, "{error}"),
            found => duels.extend(found?),
        }
    }
    Ok(duels)
}

/// A game of the visitor's server or, in a direct message, one of their own.
pub(super) async fn visible(db: &mut Connection, visitor: &Visitor, id: GameId) -> Result<Duel> {
    tracing::Span::current().record("game", tracing::field::display(id));
    let in_reach = |duel: &Duel| match visitor.place.guild {
        GuildId::NONE => duel.seat_of(visitor.person.id).is_some(),
        guild => duel.site.guild == guild,
    };
    Ok(games::find(db, id)
        .await?
        .filter(in_reach)
        .ok_or(Refusal::NoSuchGame)?)
}

/// An open game in which the visitor plays, with their seat.
pub(super) async fn seated(
    db: &mut Connection,
    visitor: &Visitor,
    id: GameId,
) -> Result<(Duel, Seat)> {
    let duel = visible(db, visitor, id).await?;
    let seat = duel.seat_of(visitor.person.id).ok_or(Refusal::NotAPlayer)?;
    require(duel.is_open(), Refusal::GameOver)?;
    Ok((duel, seat))
}
