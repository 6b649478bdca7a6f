//! Blocking the opponent of a game across servers. Whoever is blocked is never told.

use crate::ids::GameId;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::visible_game;
use crate::service::refusal::{QueueRefusal, Refusal};
use crate::store::Connection;
use crate::store::players::Player;
use crate::store::queue::blocks;

pub struct Opponent {
    pub player: Player,
    /// Whether the caller has blocked them. It says nothing about a block the other way.
    pub is_blocked: bool,
}

/// The caller's opponent in that game.
pub async fn opponent_in(service: &Service, caller: &Caller, game: GameId) -> Result<Opponent> {
    let mut tx = service.db.read().await?;
    let player = find_opponent(&mut tx, caller, game).await?;
    let is_blocked = blocks::exists(&mut tx, caller.user.id, player.id).await?;
    Ok(Opponent { player, is_blocked })
}

/// Blocks the caller's opponent in that game, or lifts that block. The game itself goes on.
pub async fn set_block(
    service: &Service,
    caller: &Caller,
    game: GameId,
    is_blocked: bool,
) -> Result<Opponent> {
    let mut tx = service.db.write().await?;
    let player = find_opponent(&mut tx, caller, game).await?;
    if is_blocked {
        blocks::add(&mut tx, caller.user.id, player.id).await?;
    } else {
        blocks::remove(&mut tx, caller.user.id, player.id).await?;
    }
    service.commit(tx).await?;
    Ok(Opponent { player, is_blocked })
}

async fn find_opponent(db: &mut Connection, caller: &Caller, game: GameId) -> Result<Player> {
    let duel = visible_game(db, caller, game).await?;
    let seat = duel.seat_of(caller.user.id).ok_or(Refusal::NotAPlayer)?;
    require(duel.is_across_servers(), Refusal::UnknownControl)?;
    let opponent = duel.player(seat.other());
    require(opponent.id.is_user(), QueueRefusal::OpponentForgotten)?;
    Ok(opponent.clone())
}
