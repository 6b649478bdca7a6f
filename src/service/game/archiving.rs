//! Archives a game's thread a day after the game has ended, since Discord limits how many active
//! threads a server can have.

use super::location::is_occupied;
use crate::clock::{Span, Time};
use crate::service::error::Result;
use crate::service::publishing::Post;
use crate::store::games::{Duel, GameLocationKind};
use crate::store::outbox::{self, Change, OutboxKey, OutboxRow};
use crate::store::{Connection, locations};

/// Time for the players to talk about the game, and to agree on a rematch.
const KEPT_OPEN: Span = Span::days(1);

/// The thread is the row's channel.
pub struct ThreadArchiving;

/// Does nothing unless the game has ended in a thread.
pub async fn archive_thread_later(db: &mut Connection, duel: &Duel, now: Time) -> Result<()> {
    let (Some(end), GameLocationKind::Thread) = (duel.conclusion, duel.location.kind) else {
        return Ok(());
    };
    let key = OutboxKey::new(ThreadArchiving::KIND, duel.location.channel.0);
    let due_at = now.max(end.at + KEPT_OPEN);
    // Each game of the thread gets its day, so the latest time counts.
    if outbox::due_at(db, key).await? < Some(due_at) {
        outbox::delete(db, key).await?;
        outbox::mark(
            db,
            key,
            duel.location.address(),
            Change::BackgroundEdit,
            due_at,
        )
        .await?;
    }
    Ok(())
}

impl Post for ThreadArchiving {
    const KIND: &'static str = "archive-thread";

    /// If another game has begun in the thread, that one's result asks for the archiving again.
    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let has_boards = !locations::open_boards_in(db, row.channel).await?.is_empty();
        let is_in_use = has_boards || is_occupied(db, row.channel).await?;
        Ok((!is_in_use).then_some(ThreadArchiving))
    }

    /// Discord itself archives the thread after a week without messages.
    async fn refused(&self, db: &mut Connection, row: &OutboxRow, _: Time) -> Result<()> {
        Ok(outbox::delete(db, row.key).await?)
    }
}
