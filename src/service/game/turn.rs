//! What follows from a move: the next decision, its clock and its board.

use super::finish::finish;
use super::loaded::LoadedGame;
use crate::clock::{Span, Time};
use crate::rules::{Action, Move, Phase};
use crate::service::error::Result;
use crate::store::games::{self, Duel};
use crate::store::outbox::{Audience, Change};
use crate::store::{Connection, moves};

/// How long a player is taken to be looking at the game after their move.
const ATTENTION: Span = Span::minutes(1);

/// Stores a move of the player on turn, with all that follows from it.
pub async fn make_move(
    db: &mut Connection,
    game: &mut LoadedGame,
    action: Action,
    now: Time,
) -> Result<()> {
    let (mover, took) = (game.turn, game.timer.used(now));
    games::add_time_used(db, game.id, mover, took).await?;
    let mut after = game.append_move(db, action, now, Some(took)).await?;
    if let Some(last) = after.table().forced_pick() {
        after = game
            .append_move(db, Move::Pick(last).into(), now, None)
            .await?;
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
