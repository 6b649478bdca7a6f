//! Gives a player back the time during which the bot failed to take their move.

use crate::clock::Time;
use crate::ids::GameId;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::game::LoadedGame;
use crate::service::move_attempts::{Attempt, MoveAttempt};
use crate::store::Connection;
use crate::store::games::Duel;

/// Notes that the caller has tapped something on the way to a move in this game.
pub fn begin_move_attempt<'a>(
    service: &'a Service,
    caller: &Caller,
    id: GameId,
) -> MoveAttempt<'a> {
    service
        .move_attempts
        .begin(id, caller.user.id, service.now())
}

/// Adds the time lost to failed moves back to their games' clocks. If the database still cannot be
/// written, the failures stay in memory for the next call.
pub async fn give_back_failed_moves(service: &Service) -> Result<()> {
    let failed = service.move_attempts.failed();
    if failed.is_empty() {
        return Ok(());
    }
    let (mut tx, now) = (service.db.write().await?, service.now());
    for attempt in &failed {
        match give_back(&mut tx, attempt, now).await {
            Err(error) if !error.is_storage() => tracing::error!(game = %attempt.game, "{error}"),
            outcome => outcome?,
        }
    }
    service.commit(tx).await?;
    service.move_attempts.remove(&failed);
    Ok(())
}

async fn give_back(db: &mut Connection, attempt: &Attempt, now: Time) -> Result<()> {
    let game = LoadedGame::find_open(db, attempt.game).await?;
    let Some(mut game) = game.filter(|game| game.player(game.turn).id == attempt.player) else {
        return Ok(());
    };
    tracing::info!(game = %game.id, "giving back the time of a move that failed");
    let give_back = |duel: &mut Duel| duel.timer.give_back_failed_move(attempt.began_at, now);
    game.update_quietly(db, now, give_back).await
}
