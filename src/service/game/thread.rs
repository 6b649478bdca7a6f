//! Opening a game's own thread.

use super::board::park_game_post;
use super::keys;
use super::loaded::LoadedGame;
use super::location::is_occupied;
use crate::clock::Time;
use crate::ids::{ChannelId, GameId};
use crate::service::error::Result;
use crate::service::hooks::league_game_shown;
use crate::service::publishing::{AfterDelivery, Delivery, Post, Receipt};
use crate::store::Connection;
use crate::store::games::{self, Duel, GameLocation, GameLocationKind};
use crate::store::outbox::{self, Audience, Change, OutboxRow, PostedMessage};

/// The thread that is to be opened for this game, from the notice of its start.
pub struct GameThread(pub Duel);

/// Discord allows a message only one thread, so a retry cannot open a second.
pub async fn request_thread(
    db: &mut Connection,
    duel: &Duel,
    opening: &PostedMessage,
    now: Time,
) -> Result<()> {
    if duel.location.kind == GameLocationKind::AwaitingThread {
        let address = (duel.location.guild, opening.channel);
        let id = outbox::mark(db, keys::thread(duel.id), address, Change::Edit, now).await?;
        outbox::set_message(db, id, opening).await?;
    }
    Ok(())
}

impl Post for GameThread {
    const KIND: &'static str = keys::THREAD;

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let duel = games::find(db, GameId(row.key.subject)).await?;
        Ok(duel.filter(Duel::awaits_thread).map(GameThread))
    }

    fn game(&self) -> Option<GameId> {
        Some(self.0.id)
    }

    async fn delivered(&self, db: &mut Connection, receipt: &Receipt<'_>) -> Result<AfterDelivery> {
        if let Delivery::NewThread(thread) = receipt.delivery {
            move_into_thread(db, &self.0, thread, receipt.now).await?;
            league_game_shown(db, self.0.id, receipt.now).await?;
        }
        Ok(AfterDelivery::DeleteRow)
    }

    async fn refused(&self, db: &mut Connection, row: &OutboxRow, now: Time) -> Result<()> {
        park_game_post(db, row, &self.0, now).await
    }
}

/// `asked_for` is the game as it was when the thread was asked for. It may have moved or ended since.
async fn move_into_thread(
    db: &mut Connection,
    asked_for: &Duel,
    thread: ChannelId,
    now: Time,
) -> Result<()> {
    let (id, parent) = (asked_for.id, asked_for.location);
    let game = LoadedGame::find_open(db, id).await?;
    let Some(mut game) = game.filter(|game| game.location == parent) else {
        return Ok(());
    };
    // Someone else opened a thread from our message, and plays there. A new message gets a new one.
    if is_occupied(db, thread).await? {
        outbox::mark(db, keys::opening(id), parent.address(), Change::Repost, now).await?;
        return Ok(());
    }
    let location = GameLocation {
        guild: parent.guild,
        channel: thread,
        parent: Some(parent.channel),
        kind: GameLocationKind::Thread,
    };
    let first_board = Change::Ping(Audience::OnTurn);
    game.update(db, first_board, now, |duel| duel.location = location)
        .await
}
