//! Ending a game. Every ending goes through [`finish`], except that of a game too damaged to be
//! loaded or replayed, which goes through [`close_damaged`].

use super::keys;
use super::loaded::LoadedGame;
use crate::clock::Time;
use crate::ids::GameId;
use crate::rules::Seat;
use crate::service::error::{Error, Result};
use crate::service::hooks::{alert_organiser, league_game_ended, record_results};
use crate::service::refusal::Refusal;
use crate::store::Connection;
use crate::store::games::{self, Conclusion, Duel, EndCause};
use crate::store::outbox::{self, Audience, Change};

/// Ends an open game, and tells the ladder and the game's league. It does nothing to a game that has
/// ended already.
pub async fn finish(
    db: &mut Connection,
    game: &mut LoadedGame,
    cause: EndCause,
    winner: Option<Seat>,
    now: Time,
) -> Result<()> {
    let conclusion = Conclusion {
        cause,
        winner,
        at: now,
    };
    if !games::conclude(db, game.id, conclusion).await? {
        return Ok(());
    }
    let conclude = |duel: &mut Duel| {
        duel.conclusion = Some(conclusion);
        duel.reminder = None;
        duel.clone()
    };
    let duel = game.update_without_board(db, conclude).await?;
    match game.replay(db).await {
        // Nobody wins or loses points in a game that could not be played.
        Err(error) if error.is_damage() => {}
        replayed => record_results(db, &duel, replayed?, conclusion).await?,
    }
    league_game_ended(db, &duel, conclusion).await?;
    for &owner in duel.board_owners() {
        outbox::delete(db, keys::owned_by(keys::thread(duel.id), owner)).await?;
    }
    let result = Change::Ping(Audience::Both);
    game.mark_board(db, result, now).await?;
    tracing::info!(game = %duel.id, server = %duel.location.guild, %cause, "game ended");
    Ok(())
}

/// Ends a game before its last move, and returns the cause that is stored. A damaged game closes
/// with no result instead: it must not be stuck, and nobody should lose it.
pub async fn finish_early(
    db: &mut Connection,
    id: GameId,
    cause: EndCause,
    winner: impl FnOnce(&Duel) -> Option<Seat>,
    now: Time,
) -> Result<EndCause> {
    let playable = async {
        let mut game = LoadedGame::find(db, id).await?.ok_or(Refusal::NoSuchGame)?;
        game.replay(db).await?;
        Result::Ok(game)
    };
    match playable.await {
        Ok(mut game) => {
            let winner = winner(&game);
            finish(db, &mut game, cause, winner, now).await?;
            Ok(cause)
        }
        Err(damage) if damage.is_damage() => {
            close_damaged(db, id, &damage, now).await?;
            Ok(EndCause::Damaged)
        }
        Err(error) => Err(error),
    }
}

/// Closes a game with no result and no board, without reading it.
pub async fn close_damaged(
    db: &mut Connection,
    id: GameId,
    damage: &Error,
    now: Time,
) -> Result<()> {
    tracing::error!(game = %id, "closing it with no result: {damage}");
    let conclusion = Conclusion {
        cause: EndCause::Damaged,
        winner: None,
        at: now,
    };
    games::conclude(db, id, conclusion).await?;
    alert_organiser(db, id, now).await?;
    let posts = [keys::opening(id), keys::thread(id), keys::board(id)];
    for key in posts.into_iter().flat_map(keys::of_every_owner) {
        outbox::delete(db, key).await?;
    }
    Ok(())
}
