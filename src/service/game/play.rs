//! Making a move.

use super::loaded::LoadedGame;
use super::lookup::load_own_game;
use super::taps::ROUNDING;
use super::turn::make_move;
use super::view::{GameView, check_move};
use crate::clock::Time;
use crate::ids::GameId;
use crate::rules::Action;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::refusal::{LeagueRefusal, Refusal};
use crate::store::Connection;
use crate::store::games::Duel;

/// Makes the move that the caller chose on a panel with that stamp. A double tap and an old
/// panel both fail that check, so no lock is needed beyond the transaction.
pub async fn play(
    service: &Service,
    caller: &Caller,
    id: GameId,
    stamp: usize,
    action: Action,
) -> Result<GameView> {
    let mut tx = service.db.write().await?;
    let (mut game, seat) = load_own_game(service, &mut tx, caller, id).await?;
    let aids = game.aids;
    let before = game.replay(&mut tx).await?;
    check_move(
        &before.view(seat),
        aids.stamp(before.steps().len()),
        stamp,
        action,
    )?;
    let now = service.now();
    give_back_wait(service, &mut tx, &mut game, now).await?;
    require_in_time(&game, now)?;
    make_move(&mut tx, &mut game, action, now).await?;
    let duel = game.clone();
    let after = game.replay(&mut tx).await?;
    let view = GameView::of_player(&mut tx, duel, after, seat).await?;
    game.commit(service, tx).await?;
    Ok(view)
}

/// A move counts as made when its player first tapped, however long it then waited for the database.
async fn give_back_wait(
    service: &Service,
    db: &mut Connection,
    game: &mut LoadedGame,
    now: Time,
) -> Result<()> {
    let player = game.player(game.turn).id;
    let tapped_at = service.move_attempts.oldest_of(game.id, player);
    let Some(at) = tapped_at.filter(|&at| at < now) else {
        return Ok(());
    };
    let give_back = |duel: &mut Duel| {
        if duel.is_live() {
            duel.timer.give_back_wait(at, now);
        } else if now - at > ROUNDING || duel.timer.has_run_out(now) {
            duel.timer.give_back_failed_move(at, now);
        }
    };
    game.update_without_board(db, give_back).await
}

/// In a league or a live game, running out of time loses. This refuses what comes after the
/// deadline, but before the scheduler has ended the game.
pub fn require_in_time(duel: &Duel, now: Time) -> Result<()> {
    let is_late = duel.timer.has_run_out(now);
    require(!(is_late && duel.league.is_some()), LeagueRefusal::TooLate)?;
    require(!(is_late && duel.is_live()), Refusal::OutOfTime)
}
