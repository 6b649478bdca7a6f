//! Taking a forgotten player's name off the threads that were named after them.

use crate::clock::Time;
use crate::ids::{ChannelId, GameId, PlayerId};
use crate::service::error::Result;
use crate::service::publishing::Post;
use crate::store::Connection;
use crate::store::game_threads::{self, NamedThread};
use crate::store::games::{self, Duel};
use crate::store::outbox::{self, Change, OutboxKey, OutboxRow};

/// A thread that was opened for this game is to get a name with no player in it.
pub struct ThreadRenaming(pub Duel);

impl Post for ThreadRenaming {
    const KIND: &'static str = "thread-name";

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let duel = games::find(db, GameId(row.key.subject)).await?;
        Ok(duel.map(ThreadRenaming))
    }

    fn game(&self) -> Option<GameId> {
        Some(self.0.id)
    }

    /// The row is never dropped. While it exists, a league's list of games does not link to the
    /// thread, and the bot tries again once the thread is unlocked.
    async fn refused(&self, db: &mut Connection, row: &OutboxRow, _: Time) -> Result<()> {
        Ok(outbox::park(db, row.id, Some(row.revision)).await?)
    }
}

pub async fn rename_threads_of(db: &mut Connection, player: PlayerId, now: Time) -> Result<()> {
    let threads = game_threads::named_after(db, player).await?;
    request_renaming(db, threads, now).await
}

/// Stores a thread that the bot has just opened for a game.
pub(super) async fn remember_thread(
    db: &mut Connection,
    thread: ChannelId,
    duel: &Duel,
    now: Time,
) -> Result<()> {
    let board = duel.board_owner().map(|seat| (duel.location.guild, seat));
    game_threads::insert(db, thread, duel.id, board, now).await?;
    // A player may have been forgotten while Discord was opening the thread.
    let threads = game_threads::named_after_forgotten(db, duel.id).await?;
    request_renaming(db, threads, now).await
}

async fn request_renaming(db: &mut Connection, threads: Vec<NamedThread>, now: Time) -> Result<()> {
    for named in threads {
        let key = OutboxKey::new(ThreadRenaming::KIND, named.game.0).within(named.thread.0);
        let address = (named.guild, named.thread);
        outbox::mark(db, key, address, Change::BackgroundEdit, now).await?;
    }
    Ok(())
}
