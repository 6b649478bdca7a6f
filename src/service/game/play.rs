//! Making a move.

use super::finish::finish;
use super::loaded::LoadedGame;
use super::lookup::load_own_game;
use super::taps::ROUNDING;
use super::view::{GameView, check_move};
use crate::clock::{Span, Time};
use crate::ids::GameId;
use crate::rules::{Move, Phase};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::refusal::{LeagueRefusal, Refusal};
use crate::store::games::{self, Duel};
use crate::store::outbox::{Audience, Change};
use crate::store::{Connection, moves};

/// How long a player is taken to be looking at the game after their move.
const ATTENTION: Span = Span::minutes(1);

/// Makes the move that the caller chose when `ply` moves had been made. A double tap and an old
/// panel both fail that check, so no lock is needed beyond the transaction.
pub async fn play(
    service: &Service,
    caller: &Caller,
    id: GameId,
    ply: usize,
    mv: Move,
) -> Result<GameView> {
    let mut tx = service.db.write().await?;
    let (mut game, seat) = load_own_game(service, &mut tx, caller, id).await?;
    let before = game.replay(&mut tx).await?;
    check_move(before.state(), before.steps().len(), seat, ply, mv)?;
    let now = service.now();
    give_back_wait(service, &mut tx, &mut game, now).await?;
    require_in_time(&game, now)?;
    make_move(&mut tx, &mut game, mv, now).await?;
    let view = GameView::new(game.clone(), game.replay(&mut tx).await?, Some(seat));
    game.commit(service, tx).await?;
    Ok(view)
}

/// Stores a move of the player on turn, with all that follows from it.
pub async fn make_move(
    db: &mut Connection,
    game: &mut LoadedGame,
    mv: Move,
    now: Time,
) -> Result<()> {
    let (mover, took) = (game.turn, game.timer.used(now));
    games::add_time_used(db, game.id, mover, took).await?;
    let mut after = game.append_move(db, mv, now, Some(took)).await?;
    // The last wonder of a draft round is no choice.
    if let [last @ Move::Pick(_)] = after.state().legal_moves()[..] {
        after = game.append_move(db, last, now, None).await?;
    }

    let (table, ply) = (*after.table(), after.steps().len());
    let turn_passed = table.seat() != mover;
    let begin_next_decision = |duel: &mut Duel| {
        duel.ply = ply;
        duel.turn = table.seat();
        duel.reminder = None;
        duel.timer
            .moved(now, turn_passed || table.phase() == Phase::Turn);
        if turn_passed {
            duel.timer.pass_turn(now);
        }
    };
    game.update_without_board(db, begin_next_decision).await?;
    if let Some(outcome) = table.outcome() {
        return finish(db, game, outcome.by.into(), outcome.winner, now).await;
    }
    let board = if !turn_passed {
        Change::Edit
    } else if is_watching_the_computer(db, game, now).await? {
        Change::Repost
    } else {
        Change::Ping(Audience::OnTurn)
    };
    game.mark_board(db, board, now).await?;
    Ok(())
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

/// Whether the computer has answered a move that its opponent only just made. They are still
/// looking, so a ping would only annoy.
async fn is_watching_the_computer(
    db: &mut Connection,
    game: &mut LoadedGame,
    now: Time,
) -> Result<bool> {
    if game.computer_level.is_none() || game.awaits_computer() {
        return Ok(false);
    }
    let on_turn = game.turn;
    let recent = moves::count_since(db, game.id, now - ATTENTION).await?;
    let mut latest = game.replay(db).await?.steps().iter().rev().take(recent);
    Ok(latest.any(|step| step.seat == on_turn))
}
