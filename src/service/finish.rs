//! Ending a game. Every ending goes through [`finish`].

use super::board::mark_board;
use super::error::require;
use super::settle::settle;
use super::sight::seated;
use super::{Cause, Conclusion, Duel, Error, Refusal, Result, Service, Visitor, leagues};
use crate::clock::Time;
use crate::ids::{GameId, PlayerId};
use crate::rules::Seat;
use crate::store::outbox::{self, Audience, Change, Thing};
use crate::store::{Connection, game_lists, games, moves};

impl Service {
    /// Checks that the visitor could resign this game.
    pub async fn may_resign(&self, visitor: &Visitor, id: GameId) -> Result<()> {
        require_own(&mut *self.db.read().await?, visitor, id).await
    }

    /// Resigns, and says how the game ended.
    pub async fn resign(&self, visitor: &Visitor, id: GameId) -> Result<Cause> {
        let mut tx = self.db.write().await?;
        require_own(&mut tx, visitor, id).await?;
        let cause = resign(&mut tx, visitor.person.id, id, self.now()).await?;
        self.commit(tx).await?;
        Ok(cause)
    }
}

pub(super) async fn resign(
    db: &mut Connection,
    player: PlayerId,
    id: GameId,
    now: Time,
) -> Result<Cause> {
    let opponent = |duel: &Duel| duel.seat_of(player).map(Seat::other);
    cut_short(db, id, Cause::Resignation, opponent, now).await
}

/// Ends a game before its last move, and returns the cause that is stored. A damaged game closes
/// with no result instead: it must not be stuck, and nobody should lose it.
pub(super) async fn cut_short(
    db: &mut Connection,
    id: GameId,
    cause: Cause,
    winner: impl FnOnce(&Duel) -> Option<Seat>,
    now: Time,
) -> Result<Cause> {
    let playable = async {
        require_playable(db, id).await?;
        Result::Ok(games::find(db, id).await?)
    };
    match playable.await {
        Ok(Some(mut duel)) => {
            let winner = winner(&duel);
            finish(db, &mut duel, cause, winner, now).await?;
            Ok(cause)
        }
        Ok(None) => Ok(cause),
        Err(damage) if damage.is_damage() => {
            close_damaged(db, id, &damage, now).await?;
            Ok(Cause::Damaged)
        }
        Err(error) => Err(error),
    }
}

/// Fails as damage if the game cannot be replayed: nobody is late in such a game, or loses it.
pub(super) async fn require_playable(db: &mut Connection, id: GameId) -> Result<()> {
    moves::replay(db, id).await?;
    Ok(())
}

pub(super) async fn close_damaged(
    db: &mut Connection,
    id: GameId,
    damage: &Error,
    now: Time,
) -> Result<()> {
    tracing::error!(game = %id, "closing it with no result: {damage}");
    let conclusion = Conclusion {
        cause: Cause::Damaged,
        winner: None,
        at: now,
    };
    games::conclude(db, id, conclusion).await?;
    leagues::refer(db, id, now).await?;
    for thing in [Thing::Opening(id), Thing::Thread(id), Thing::Board(id)] {
        outbox::delete(db, thing).await?;
    }
    Ok(())
}

/// Refuses unless the visitor plays in this open game, even if it is too damaged to be read.
async fn require_own(db: &mut Connection, visitor: &Visitor, id: GameId) -> Result<()> {
    match seated(db, visitor, id).await {
        Err(error) if error.is_damage() => {
            let own = game_lists::open_of(db, visitor.person.id, None).await?;
            require(own.contains(&id), Refusal::NotAPlayer)
        }
        found => found.map(drop),
    }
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
