//! The [`Post`] trait, which each kind of public post implements, and the outcomes of sending one.

use super::uploads::Uploads;
use crate::clock::{Span, Time};
use crate::ids::{ChannelId, GameId, MessageId};
use crate::service::error::Result;
use crate::store::Connection;
use crate::store::outbox::{self, Change, Obstacle, OutboxKey, OutboxRow, PostedMessage};

/// News that still cannot be posted after this long is dropped. It remains in the history and in the
/// leagues' logs.
const LONGEST_WAIT: Span = Span::days(14);

/// The content of one kind of public post, and what follows when it is sent or refused.
///
/// `discord` adds how it looks, and lists every kind in its registry.
pub trait Post: Sized + Send + Sync {
    /// The name under which the outbox stores this kind. A released one never changes.
    const KIND: &'static str;

    /// Reads what the post is to show now; `None` if it is no longer wanted.
    fn read(
        db: &mut Connection,
        row: &mut OutboxRow,
        now: Time,
    ) -> impl Future<Output = Result<Option<Self>>> + Send;

    /// The game that it is about, for the log.
    fn game(&self) -> Option<GameId> {
        None
    }

    /// Runs once Discord has shown the post.
    fn delivered(
        &self,
        _db: &mut Connection,
        _receipt: &Receipt<'_>,
    ) -> impl Future<Output = Result<AfterDelivery>> + Send {
        async { Ok(AfterDelivery::DeleteRow) }
    }

    /// Runs after every failure, temporary or not.
    fn failed(
        &self,
        _db: &mut Connection,
        _failure: DeliveryFailure,
        _now: Time,
    ) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// Runs when the post first meets an [`Obstacle`], and not again until it has been shown.
    fn obstructed(
        &self,
        _db: &mut Connection,
        _now: Time,
    ) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// Runs after [`Post::failed`] if asking again would not help.
    fn refused(
        &self,
        db: &mut Connection,
        row: &OutboxRow,
        now: Time,
    ) -> impl Future<Output = Result<()>> + Send {
        park_news(db, row, row.marked_at, now)
    }
}

/// What is known about every post, read at the same moment as its content.
pub struct PostContext {
    pub row: OutboxRow,
    /// The language that the server chose for posts that are for no one player.
    pub language: Option<String>,
    pub uploads: Uploads,
    pub read_at: Time,
}

/// The outcome of sending a post.
#[derive(Clone, Copy, Debug)]
pub enum Delivery {
    NewMessage(MessageId),
    NewThread(ChannelId),
    /// Discord refuses a game's thread, so the game is to be played in the channel itself.
    NoThread,
    /// No reminder was sent, as its player is no longer on the server.
    PlayerLeft,
    /// An edit, a deletion, a reminder, or nothing at all.
    Done,
}

/// Why a post was not sent.
#[derive(Clone, Copy, Debug)]
pub enum DeliveryFailure {
    /// Discord could not be reached, or was busy. It may work later, but wait at least this long.
    Temporary(Span),
    /// Discord refused it for a reason that passes by itself, though perhaps only after hours.
    Postponed(Obstacle),
    /// It will not work until something changes, and Discord bans a bot that keeps asking.
    Permanent(Obstacle),
}

impl DeliveryFailure {
    pub fn obstacle(self) -> Option<Obstacle> {
        match self {
            DeliveryFailure::Temporary(_) => None,
            DeliveryFailure::Postponed(obstacle) | DeliveryFailure::Permanent(obstacle) => {
                Some(obstacle)
            }
        }
    }
}

/// What is known about a post once it has been sent.
pub struct Receipt<'a> {
    pub row: &'a OutboxRow,
    pub delivery: Delivery,
    /// Whether nothing has changed since the post's content was read.
    pub is_latest: bool,
    pub read_at: Time,
    pub now: Time,
}

impl Receipt<'_> {
    /// The message that was posted, unless an old one was edited.
    pub fn new_message(&self) -> Option<PostedMessage> {
        let Delivery::NewMessage(id) = self.delivery else {
            return None;
        };
        Some(PostedMessage {
            channel: self.row.channel,
            id,
            log: None,
        })
    }

    /// Remembers the new message for later edits, and queues the removal of the old one under the
    /// key that `removal` gives.
    pub async fn replace_message(
        &self,
        db: &mut Connection,
        new: &PostedMessage,
        old: Option<&PostedMessage>,
        removal: impl FnOnce(MessageId) -> OutboxKey,
    ) -> Result<()> {
        outbox::set_message(db, self.row.id, new).await?;
        if let Some(old) = old {
            let (key, address) = (removal(old.id), (self.row.guild, old.channel));
            let id = outbox::mark(db, key, address, Change::BackgroundEdit, self.now).await?;
            outbox::set_message(db, id, old).await?;
        }
        Ok(())
    }
}

/// What becomes of an outbox row once its post is up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterDelivery {
    /// The row holds the id of the message, which will be edited or replaced later.
    KeepRow,
    DeleteRow,
}

/// Sets a refused post aside until something changes, or drops it if it has waited too long.
pub async fn park_news(
    db: &mut Connection,
    row: &OutboxRow,
    waiting_since: Time,
    now: Time,
) -> Result<()> {
    if now - waiting_since > LONGEST_WAIT {
        Ok(outbox::delete(db, row.key).await?)
    } else {
        Ok(outbox::park(db, row.id, Some(row.revision)).await?)
    }
}
