//! Before a player's time runs out, the bot asks Discord whether they can still use the game's
//! channel. Discord tells a bot without privileged intents nothing about members unless it asks.

use crate::clock::Time;
use crate::ids::GameId;
use crate::service::error::Result;
use crate::service::game::LoadedGame;
use crate::service::publishing::{AfterDelivery, Delivery, Post, Receipt};
use crate::store::Connection;
use crate::store::games::Duel;
use crate::store::outbox::{self, Audience, Change, OutboxKey, OutboxRow};

/// The check, and the direct message for a player who cannot use the channel. It goes through the
/// outbox in order to be retried. It is delivered as [`Delivery::NewMessage`] if the player had to be
/// told directly, and is refused if that was impossible too.
pub struct AccessCheck {
    pub duel: Duel,
    /// False if the player has moved since the check was asked for, or the clock has started again.
    pub is_awaited: bool,
}

pub async fn queue_access_check(db: &mut Connection, duel: &Duel, now: Time) -> Result<()> {
    let key = OutboxKey::new(AccessCheck::KIND, duel.id.0);
    outbox::mark(
        db,
        key,
        duel.board_of(duel.turn).address(),
        Change::Repost,
        now,
    )
    .await?;
    Ok(())
}

impl Post for AccessCheck {
    const KIND: &'static str = "access-check";

    async fn read(db: &mut Connection, row: &mut OutboxRow, now: Time) -> Result<Option<Self>> {
        let game = LoadedGame::find_open(db, GameId(row.key.subject)).await?;
        Ok(game.map(|game| {
            let on_turn = game.turn;
            AccessCheck {
                is_awaited: game.timer.awaits_access_check(now),
                duel: game.into_duel().seen_by(Some(on_turn)),
            }
        }))
    }

    fn game(&self) -> Option<GameId> {
        Some(self.duel.id)
    }

    async fn delivered(&self, db: &mut Connection, receipt: &Receipt<'_>) -> Result<AfterDelivery> {
        let now = receipt.now;
        if let Some(mut game) = self.load_if_awaited(db, now).await? {
            let record = |duel: &mut Duel| match receipt.delivery {
                Delivery::NewMessage(_) => duel.timer.told_directly(now),
                Delivery::PlayerLeft => duel.timer.let_time_run_out(now),
                _ => duel.timer.access_confirmed(now),
            };
            game.update_quietly(db, now, record).await?;
            let has_new_time = game.timer.is_stopped();
            if has_new_time {
                game.mark_board(db, Change::Ping(Audience::OnTurn), now)
                    .await?;
            }
        }
        Ok(AfterDelivery::DeleteRow)
    }

    async fn refused(&self, db: &mut Connection, row: &OutboxRow, now: Time) -> Result<()> {
        if let Some(mut game) = self.load_if_awaited(db, now).await?
            && !game.timer.is_player_blocked()
        {
            if game.is_across_servers() {
                // They chose their board's location, and the opponent cannot move it for them.
                game.update_quietly(db, now, |duel| duel.timer.let_time_run_out(now))
                    .await?;
            } else {
                let block = |duel: &mut Duel| duel.timer.player_blocked(now);
                game.update(db, Change::Ping(Audience::Waiting), now, block)
                    .await?;
            }
        }
        Ok(outbox::delete(db, row.key).await?)
    }
}

impl AccessCheck {
    /// The game, if its clock still waits for this check. If an outage has been given back to it
    /// meanwhile, it waits for a board instead, and that is marked here.
    async fn load_if_awaited(&self, db: &mut Connection, now: Time) -> Result<Option<LoadedGame>> {
        let game = LoadedGame::find_open(db, self.duel.id).await?;
        let Some(mut game) = game.filter(|game| game.ply == self.duel.ply) else {
            return Ok(None);
        };
        if game.timer.awaits_access_check(now) {
            return Ok(self.is_awaited.then_some(game));
        }
        if game.timer.is_stopped() {
            game.mark_board(db, Change::Edit, now).await?;
        }
        Ok(None)
    }
}
