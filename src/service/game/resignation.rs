//! Resigning.

use super::finish::finish_early;
use super::lookup::own_game;
use super::taps::note_tap;
use crate::clock::Time;
use crate::ids::{GameId, PlayerId};
use crate::rules::Seat;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::refusal::Refusal;
use crate::store::games::{Duel, EndCause};
use crate::store::{Connection, game_lists};

/// Checks that the caller could resign this game.
pub async fn may_resign(service: &Service, caller: &Caller, id: GameId) -> Result<()> {
    require_own(&mut *service.db.read().await?, caller, id).await
}

/// Resigns, and says how the game ended.
pub async fn resign(service: &Service, caller: &Caller, id: GameId) -> Result<EndCause> {
    let mut tx = service.db.write().await?;
    require_own(&mut tx, caller, id).await?;
    match note_tap(&mut tx, caller.user.id, id, service.now()).await {
        Err(error) if error.is_damage() => {}
        noted => noted?,
    }
    let cause = resign_for(&mut tx, caller.user.id, id, service.now()).await?;
    service.commit(tx).await?;
    Ok(cause)
}

/// The one way to resign: by a player's own tap, by leaving a league, or by being forgotten.
pub async fn resign_for(
    db: &mut Connection,
    player: PlayerId,
    id: GameId,
    now: Time,
) -> Result<EndCause> {
    let opponent = |duel: &Duel| duel.seat_of(player).map(Seat::other);
    finish_early(db, id, EndCause::Resignation, opponent, now).await
}

/// Refuses unless the caller plays in this open game, even if it is too damaged to be read.
async fn require_own(db: &mut Connection, caller: &Caller, id: GameId) -> Result<()> {
    match own_game(db, caller, id).await {
        Err(error) if error.is_damage() => {
            let own = game_lists::open_of(db, caller.user.id, None).await?;
            require(own.contains(&id), Refusal::NotAPlayer)
        }
        found => found.map(drop),
    }
}
