//! Parked posts: those that are set aside until something changes, because Discord refused them.

use crate::service::caller::Location;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::outbox::{self, LocationFilter, Obstacle, OutboxId, ParkedPost};

/// Parks a post that cannot even be read or drawn.
pub async fn park(service: &Service, id: OutboxId) -> Result<()> {
    let mut tx = service.db.write().await?;
    outbox::park(&mut tx, id, None).await?;
    outbox::set_obstacle(&mut tx, id, Obstacle::Fault).await?;
    service.commit(tx).await
}

/// Whether Discord has refused something that is to be posted there.
pub async fn has_parked_posts(service: &Service, location: &Location) -> Result<bool> {
    let mut tx = service.db.read().await?;
    let filter = LocationFilter::Channel(location.channel);
    let parked = outbox::parked(&mut tx, location.guild, filter).await?;
    Ok(!parked.is_empty())
}

/// Whether something that a person waits for has yet to be posted there, parked or not.
pub async fn has_unsent_posts(service: &Service, location: &Location) -> Result<bool> {
    let is_due = outbox::is_any_urgent(&mut *service.db.read().await?, location.channel).await?;
    Ok(is_due || has_parked_posts(service, location).await?)
}

/// Every post that Discord has refused and that has not been sent since, the newest first.
pub async fn all_parked_posts(service: &Service) -> Result<Vec<ParkedPost>> {
    Ok(outbox::all_parked(&mut *service.db.read().await?).await?)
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
