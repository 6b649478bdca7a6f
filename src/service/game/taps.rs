//! Keeps track of the players' taps in a live game, which show who is watching it.

use super::loaded::LoadedGame;
use crate::clock::{Side, Span, Time};
use crate::ids::{GameId, PlayerId};
use crate::rules::Seat;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::Connection;
use crate::store::games::{self, Duel, GameLocationKind};

/// Times are in whole seconds, so an instant answer can seem to have taken one.
pub(super) const ROUNDING: Span = Span(1);

/// Records a tap that has been answered; doing so earlier would make the player wait for the
/// database. If the answer was slow, a player on turn gets its time back.
pub async fn tap_answered(
    service: &Service,
    player: PlayerId,
    id: GameId,
    tapped_at: Time,
) -> Result<()> {
    let answered_at = service.now();
    let was_slow = answered_at - tapped_at > ROUNDING;
    let is_news = |duel: Duel| {
        let side = live_side(&duel, player);
        side.is_some_and(|side| was_slow || duel.timer.last_tap(side) < Some(tapped_at))
    };
    let found = games::find(&mut *service.db.read().await?, id).await?;
    if !found.is_some_and(is_news) {
        return Ok(());
    }

    let mut tx = service.db.write().await?;
    let record = |duel: &mut Duel, side| {
        duel.timer.note_tap(side, tapped_at);
        if was_slow && side == Side::OnTurn {
            duel.timer.give_back_wait(tapped_at, answered_at);
        }
    };
    update_if_live(&mut tx, player, id, answered_at, record).await?;
    service.commit(tx).await
}

/// Records a tap in the transaction that acts on it.
pub async fn note_tap(db: &mut Connection, player: PlayerId, id: GameId, at: Time) -> Result<()> {
    let record = |duel: &mut Duel, side| duel.timer.note_tap(side, at);
    update_if_live(db, player, id, at, record).await
}

/// Records when players asked for a game that has just begun, from where their boards will be.
/// Someone whose board gets a new thread is left out, as it takes a ping to lead them there.
pub async fn note_taps_before_start(
    db: &mut Connection,
    game: &mut LoadedGame,
    taps: impl IntoIterator<Item = (PlayerId, Time)>,
) -> Result<()> {
    let now = game.started_at;
    let record = |duel: &mut Duel| {
        for (player, at) in taps {
            let stays = |&seat: &Seat| duel.board_of(seat).kind != GameLocationKind::AwaitingThread;
            if let Some(seat) = duel.seat_of(player).filter(stays) {
                duel.timer.note_tap(duel.side(seat), at);
            }
        }
        duel.timer.plan_late_ping(now);
    };
    game.update_quietly(db, now, record).await
}

async fn update_if_live(
    db: &mut Connection,
    player: PlayerId,
    id: GameId,
    now: Time,
    edit: impl FnOnce(&mut Duel, Side),
) -> Result<()> {
    if let Some(mut game) = LoadedGame::find(db, id).await?
        && let Some(side) = live_side(&game, player)
    {
        game.update_quietly(db, now, |duel| edit(duel, side))
            .await?;
    }
    Ok(())
}

/// Nothing, unless the game is live and open, and that player plays in it.
fn live_side(duel: &Duel, player: PlayerId) -> Option<Side> {
    let seat = duel.seat_of(player)?;
    (duel.is_live() && duel.is_open()).then(|| duel.side(seat))
}
