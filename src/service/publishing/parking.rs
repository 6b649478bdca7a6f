//! Parked posts: those that are set aside until something changes, because Discord refused them.

use crate::service::caller::Location;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::outbox::{self, LocationFilter, OutboxId};

/// Parks a post that cannot even be read or drawn.
pub async fn park(service: &Service, id: OutboxId) -> Result<()> {
    let mut tx = service.db.write().await?;
    outbox::park(&mut tx, id, None).await?;
    service.commit(tx).await
}

/// Whether Discord has refused something that is to be posted there.
pub async fn has_parked_posts(service: &Service, location: &Location) -> Result<bool> {
    let mut tx = service.db.read().await?;
    let filter = LocationFilter::Channel(location.channel);
    let parked = outbox::parked(&mut tx, location.guild, filter).await?;
    Ok(!parked.is_empty())
}

/// Gives each of these posts one more try.
pub async fn unpark(service: &Service, parked: &[OutboxId]) -> Result<()> {
    if parked.is_empty() {
        return Ok(());
    }
    let mut tx = service.db.write().await?;
    outbox::unpark(&mut tx, parked, service.now()).await?;
    service.commit(tx).await
}
