//! Opening a game's own thread.

use super::board::{park_game_post, report_held_up_game};
use super::keys;
use super::loaded::LoadedGame;
use super::location::is_occupied;
use super::thread_name::remember_thread;
use crate::clock::{Span, Time};
use crate::ids::{ChannelId, GameId};
use crate::service::error::Result;
use crate::service::hooks::league_game_shown;
use crate::service::publishing::{AfterDelivery, Delivery, Post, Receipt};
use crate::store::Connection;
use crate::store::games::{self, Duel, GameLocation, GameLocationKind};
use crate::store::outbox::{self, Audience, Change, OutboxRow, PostedMessage};

/// The thread that is to be opened for this game. It grows from the notice of the game's start, which
/// is the row's message. A league's has none, and gets the notice as its first message.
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
        let key = keys::owned_by(keys::thread(duel.id), duel.board_owner());
        let id = outbox::mark(db, key, address, Change::Edit, now).await?;
        outbox::set_message(db, id, opening).await?;
    }
    Ok(())
}

/// Has a thread opened with no notice in its channel, which a large league would flood with them.
pub async fn request_thread_quietly(db: &mut Connection, duel: &Duel, now: Time) -> Result<()> {
    let key = keys::thread(duel.id);
    outbox::delete(db, keys::opening(duel.id)).await?;
    outbox::delete(db, key).await?;
    outbox::mark(db, key, duel.location.address(), Change::Edit, now).await?;
    Ok(())
}

impl Post for GameThread {
    const KIND: &'static str = keys::THREAD;

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let found = games::find(db, GameId(row.key.subject)).await?;
        let found = found.map(|duel| duel.seen_by(keys::owner(row.key)));
        let Some(duel) = found.filter(Duel::awaits_thread) else {
            return Ok(None);
        };
        // A league keeps its channel for the standings and the news.
        let may_use_channel = duel.is_across_servers()
            || (duel.league.is_none() && !is_occupied(db, row.channel).await?);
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
            remember_thread(db, thread, &self.duel, receipt.now).await?;
            if receipt.row.message.is_none() && receipt.is_latest {
                let (address, before_the_board) =
                    ((receipt.row.guild, thread), receipt.now - Span(1));
                let notice = keys::opening(self.duel.id);
                outbox::mark(db, notice, address, Change::Repost, before_the_board).await?;
            }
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
        if self.duel.is_across_servers() {
            do_without_thread(db, &self.duel, now).await?;
            return Ok(outbox::delete(db, row.key).await?);
        }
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
    let location = GameLocation {
        guild: parent.guild,
        channel: thread,
        parent: Some(parent.channel),
        kind: GameLocationKind::Thread,
    };
    if asked_for.is_across_servers() {
        return settle_own_board(db, asked_for, location, now).await;
    }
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
    if asked_for.is_across_servers() {
        do_without_thread(db, asked_for, now).await?;
        return Ok(AfterDelivery::DeleteRow);
    }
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

/// Puts a player's own board into the channel itself, as its thread cannot be opened. The opponent
/// is not kept waiting for a thread on a server that they know nothing of.
pub async fn do_without_thread(db: &mut Connection, seen: &Duel, now: Time) -> Result<()> {
    let channel_itself = GameLocation {
        kind: GameLocationKind::Channel,
        ..seen.location
    };
    settle_own_board(db, seen, channel_itself, now).await
}

/// Ends the wait of a player's own board for its thread, unless they have moved it since `seen`.
async fn settle_own_board(
    db: &mut Connection,
    seen: &Duel,
    location: GameLocation,
    now: Time,
) -> Result<()> {
    let owner = seen.board_owner();
    let game = LoadedGame::find_open(db, seen.id).await?;
    let Some(mut game) = game.filter(|game| game.board_location(owner) == seen.location) else {
        return Ok(());
    };
    game.update_without_board(db, |duel| duel.set_board_location(owner, location))
        .await?;
    game.mark_board_of(db, owner, Change::Ping(Audience::Both), now)
        .await?;
    Ok(())
}
