//! Ending a game. Every ending goes through [`finish`].

use super::board::mark_board;
use super::error::require;
use super::settle::settle;
use super::sight::seated;
use super::{Cause, Conclusion, Duel, Error, Refusal, Result, Service, Visitor, leagues};
use crate::clock::Time;
use crate::ids::GameId;
use crate::rules::Seat;
use crate::store::outbox::{self, Audience, Change, Thing};
use crate::store::{Connection, game_lists, games, moves};

impl Service {
    /// Checks that the visitor could resign this game.
    pub async fn may_resign(&self, visitor: &Visitor, id: GameId) -> Result<()> {
        let mut tx = self.db.read().await?;
        match seated(&mut tx, visitor, id).await {
            Err(error) if error.is_damage() => require_own(&mut tx, visitor, id).await,
            found => found.map(drop),
        }
    }

    /// Resigns, and says how the game ended: a damaged one closes unrated, so that it is not stuck.
    pub async fn resign(&self, visitor: &Visitor, id: GameId) -> Result<Cause> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let cause = match resign(&mut tx, visitor, id, now).await {
            Ok(()) => Cause::Resignation,
            Err(error) if error.is_damage() => {
                require_own(&mut tx, visitor, id).await?;
                close_damaged(&mut tx, id, &error, now).await?;
                Cause::Damaged
            }
            Err(error) => return Err(error),
        };
        self.commit(tx).await?;
        Ok(cause)
    }
}

async fn resign(db: &mut Connection, visitor: &Visitor, id: GameId, now: Time) -> Result<()> {
    let (mut duel, seat) = seated(db, visitor, id).await?;
    // Nobody should lose a game that cannot be played.
    moves::replay(db, id).await?;
    finish(db, &mut duel, Cause::Resignation, Some(seat.other()), now).await
}

pub(super) async fn close_damaged(
    db: &mut Connection,
    id: GameId,
    damage: &Error,
    now: Time,
) -> Result<()> {
    tracing::error!(game = %id, "closing it at a player's wish: {damage}");
    let conclusion = Conclusion {
        cause: Cause::Damaged,
        winner: None,
        at: now,
    };
    games::conclude(db, id, conclusion).await?;
    leagues::refer(db, id, now).await?;
    Ok(outbox::delete(db, Thing::Board(id)).await?)
}

async fn require_own(db: &mut Connection, visitor: &Visitor, id: GameId) -> Result<()> {
    let own = game_lists::open_of(db, visitor.person.id, None).await?;
    require(own.contains(&id), Refusal::NotAPlayer)
}

/// Ends an open game, with all that follows from that. It does nothing to a game that has ended.
pub(super) async fn finish(
    db: &mut Connection,
    duel: &mut Duel,
    cause: Cause,
    winner: Option<Seat>,
    now: Time,
) -> Result<()> {
    let conclusion = Conclusion {
        cause,
        winner,
        at: now,
    };
    if !games::conclude(db, duel.id, conclusion).await? {
        return Ok(());
    }
    duel.conclusion = Some(conclusion);
    duel.reminder = None;
    games::update(db, duel).await?;
    settle(db, duel, conclusion).await?;
    leagues::game_ended(db, duel, conclusion).await?;
    outbox::delete(db, Thing::Thread(duel.id)).await?;
    mark_board(db, duel, Change::Ping(Audience::Both), now).await?;
    tracing::info!(game = %duel.id, server = %duel.site.guild, %cause, "game ended");
    Ok(())
}
