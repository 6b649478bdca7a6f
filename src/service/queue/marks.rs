//! Marks the queue's messages to a seeker in the outbox. They go where the seeker's board would.

use crate::clock::Time;
use crate::service::error::Result;
use crate::store::Connection;
use crate::store::outbox::{self, Audience, Change, OutboxKey};
use crate::store::queue::seeks::Seek;

pub(super) const CONFIRMATION_REQUEST: &str = "queue-confirmation";
pub(super) const NOTICE: &str = "queue-notice";

/// Pings the seeker with the question whether they are there.
pub(super) async fn post_request(db: &mut Connection, seek: &Seek, now: Time) -> Result<()> {
    let key = OutboxKey::new(CONFIRMATION_REQUEST, seek.id.0);
    let ping = Change::Ping(Audience::Waiting);
    outbox::mark(db, key, seek.board.address(), ping, now).await?;
    Ok(())
}

/// Has that question edited or deleted, if it was posted.
pub(super) async fn update_request(db: &mut Connection, seek: &Seek, now: Time) -> Result<()> {
    let key = OutboxKey::new(CONFIRMATION_REQUEST, seek.id.0);
    if outbox::contains(db, key).await? {
        outbox::mark(db, key, seek.board.address(), Change::Edit, now).await?;
    }
    Ok(())
}

pub(super) async fn mark_notice(
    db: &mut Connection,
    seek: &Seek,
    change: Change,
    now: Time,
) -> Result<()> {
    let key = OutboxKey::new(NOTICE, seek.id.0);
    outbox::mark(db, key, seek.board.address(), change, now).await?;
    Ok(())
}
