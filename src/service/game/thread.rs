//! Opening a game's own thread.

use super::board::{park_game_post, report_held_up_game};
use super::keys;
use super::loaded::LoadedGame;
use super::location::is_occupied;
use super::thread_name::remember_thread;
use crate::clock::Time;
use crate::ids::{ChannelId, GameId};
use crate::service::error::Result;
use crate::service::hooks::league_game_shown;
use crate::service::publishing::{AfterDelivery, Delivery, Post, Receipt};
use crate::store::Connection;
use crate::store::games::{self, Duel, GameLocation, GameLocationKind};
use crate::store::outbox::{self, Audience, Change, OutboxRow, PostedMessage};

/// The thread that is to be opened for this game, from the notice of its start.
pub struct GameThread {
    pub duel: Duel,
    /// Whether the game could be played in the channel itself, should Discord refuse the thread.
    pub may_use_channel: bool,
}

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
        let found = games::find(db, GameId(row.key.subject)).await?;
        let Some(duel) = found.filter(Duel::awaits_thread) else {
            return Ok(None);
        };
        // A league keeps its channel for the standings and the news.
        let may_use_channel = duel.league.is_none() && !is_occupied(db, row.channel).await?;
        Ok(Some(GameThread {
            duel,
            may_use_channel,
        }))
    }

    fn game(&self) -> Option<GameId> {
        Some(self.duel.id)
    }

    async fn delivered(&self, db: &mut Connection, receipt: &Receipt<'_>) -> Result<AfterDelivery> {
        if let Delivery::NewThread(thread) = receipt.delivery {
            remember_thread(db, thread, self.duel.id, receipt.now).await?;
            move_into_thread(db, &self.duel, thread, receipt.now).await?;
            league_game_shown(db, self.duel.id, receipt.now).await?;
        }
        if let Delivery::NoThread = receipt.delivery {
            return play_in_channel(db, &self.duel, receipt).await;
        }
        Ok(AfterDelivery::DeleteRow)
    }

    async fn obstructed(&self, db: &mut Connection, now: Time) -> Result<()> {
        report_held_up_game(db, &self.duel, now).await
    }

    async fn refused(&self, db: &mut Connection, row: &OutboxRow, now: Time) -> Result<()> {
        park_game_post(db, row, &self.duel, now).await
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
    // Someone else has opened a thread from our notice, and another game is played there. Posting
    // the notice again gives this game a fresh message to open its thread from.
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

async fn play_in_channel(
    db: &mut Connection,
    asked_for: &Duel,
    receipt: &Receipt<'_>,
) -> Result<AfterDelivery> {
    let (location, now) = (asked_for.location, receipt.now);
    let game = LoadedGame::find_open(db, asked_for.id).await?;
    let Some(mut game) = game.filter(|game| game.location == location) else {
        return Ok(AfterDelivery::DeleteRow);
    };
    if is_occupied(db, location.channel).await? {
        // Another game has taken the channel meanwhile, so this one needs its thread after all.
        outbox::mark(db, receipt.row.key, location.address(), Change::Edit, now).await?;
        return Ok(AfterDelivery::KeepRow);
    }
    let stay = |duel: &mut Duel| duel.location.kind = GameLocationKind::Channel;
    game.update(db, Change::Ping(Audience::OnTurn), now, stay)
        .await?;
    Ok(AfterDelivery::DeleteRow)
}
