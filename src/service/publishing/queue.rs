//! Tells the publisher which posts are due, and reads each one's content.

use super::post::{Post, PostContext};
use super::uploads::Uploads;
use crate::ids::ChannelId;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::guilds;
use crate::store::outbox::{self, DuePost, OutboxId, OutboxRow};

/// Up to `limit` posts that are due outside the `busy` channels. Urgent ones are those that someone
/// is waiting for.
pub async fn due_posts(
    service: &Service,
    urgent: bool,
    busy: &[ChannelId],
    limit: usize,
) -> Result<Vec<DuePost>> {
    let mut tx = service.db.read().await?;
    Ok(outbox::due(&mut tx, service.now(), urgent, busy, limit).await?)
}

/// Reads a due post. One that is no longer wanted is taken out of the outbox instead.
pub async fn pending_post<P: Post>(
    service: &Service,
    id: OutboxId,
) -> Result<Option<(P, PostContext)>> {
    let (mut tx, read_at) = (service.db.read().await?, service.now());
    let Some(mut row) = outbox::pending(&mut tx, id, P::KIND).await? else {
        return Ok(None);
    };
    let Some(post) = P::read(&mut tx, &mut row, read_at).await? else {
        drop(tx);
        return discard(service, &row).await.map(|()| None);
    };
    let language = guilds::settings(&mut tx, row.guild).await?.language;
    let uploads = Uploads::on(&mut tx, row.guild, read_at).await?;
    let context = PostContext {
        row,
        language,
        uploads,
        read_at,
    };
    Ok(Some((post, context)))
}

/// Deletes an outbox row, unless it was marked again after it was read.
async fn discard(service: &Service, row: &OutboxRow) -> Result<()> {
    let mut tx = service.db.write().await?;
    if outbox::shown(&mut tx, row).await? {
        outbox::delete(&mut tx, row.key).await?;
    }
    service.commit(tx).await
}
