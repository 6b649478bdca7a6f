//! Making a move.

use super::alarms::give_back_outages;
use super::board::save;
use super::computer::is_being_watched;
use super::finish::finish;
use super::sight::visible;
use super::{Duel, Refusal, Result, Service, Sight, Visitor};
use crate::clock::Time;
use crate::ids::GameId;
use crate::rules::{Game, Move, Phase};
use crate::store::outbox::{Audience, Change};
use crate::store::{Connection, games, moves};

impl Service {
    /// Makes the move that the visitor chose when `ply` moves had been made. A double tap and an
    /// old panel both fail that check, so no lock is needed beyond the transaction.
    pub async fn play(&self, visitor: &Visitor, id: GameId, ply: usize, mv: Move) -> Result<Sight> {
        let mut tx = self.db.write().await?;
        let duel = visible(&mut tx, visitor, id).await?;
        let mut game = moves::replay(&mut tx, id).await?;
        let viewer = duel.seat_of(visitor.person.id);
        let before = Sight::new(duel, &game, viewer);
        if let Some(refusal) = before.objection(ply, mv) {
            return Err(refusal.into());
        }
        let mut duel = before.duel;
        self.note_unseen_outage(&mut tx).await?;
        self.require_in_time(&mut tx, &mut duel).await?;
        make_move(&mut tx, &mut duel, &mut game, mv, self.now()).await?;
        self.commit(tx).await?;
        self.wake_computer(&duel);
        Ok(Sight::new(duel, &game, viewer))
    }
}

/// Stores a move of the player on turn, with all that follows from it.
pub(super) async fn make_move(
    db: &mut Connection,
    duel: &mut Duel,
    game: &mut Game,
    mv: Move,
    now: Time,
) -> Result<()> {
    let (mover, ply) = (game.table().seat(), game.steps().len());
    game.play(mv).map_err(Refusal::Illegal)?;
    give_back_outages(db, duel).await?;
    let took = duel.timer.used(now);
    moves::append(db, duel.id, ply, mv, now, Some(took)).await?;
    games::add_time_used(db, duel.id, mover, took).await?;

    // The last wonder of a draft round is no choice.
    if let [last @ Move::Pick(_)] = game.state().legal_moves()[..] {
        game.play(last).map_err(Refusal::Illegal)?;
        moves::append(db, duel.id, ply + 1, last, now, None).await?;
    }

    let table = game.table();
    let handed_over = table.seat() != mover;
    duel.ply = game.steps().len();
    duel.turn = table.seat();
    duel.reminder = None;
    duel.timer
        .moved(now, handed_over || table.phase() == Phase::Turn);
    if let Some(outcome) = table.outcome() {
        return finish(db, duel, outcome.by.into(), outcome.winner, now).await;
    }
    let change = if !handed_over {
        Change::Edit
    } else if is_being_watched(db, duel, game.steps(), now).await? {
        Change::Repost
    } else {
        Change::Ping(Audience::OnTurn)
    };
    save(db, duel, change, now).await
}
