//! Records whether a post was sent.

use std::time::{Duration, UNIX_EPOCH};

use super::post::{AfterDelivery, Delivery, DeliveryFailure, Post, PostContext, Receipt};
use crate::clock::Span;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::outbox::{self, OutboxRow};

const LONGEST_BACKOFF: Span = Span::minutes(5);

pub async fn record_delivery(
    service: &Service,
    post: &impl Post,
    context: &PostContext,
    delivery: Delivery,
) -> Result<()> {
    let (mut tx, row) = (service.db.write().await?, &context.row);
    let receipt = Receipt {
        row,
        delivery,
        is_latest: outbox::shown(&mut tx, row).await?,
        read_at: context.read_at,
        now: service.now(),
    };
    let after = post.delivered(&mut tx, &receipt).await?;
    if receipt.is_latest && after == AfterDelivery::DeleteRow {
        outbox::delete(&mut tx, row.key).await?;
    }
    service.commit(tx).await
}

pub async fn record_failure(
    service: &Service,
    post: &impl Post,
    context: &PostContext,
    failure: DeliveryFailure,
) -> Result<()> {
    let (mut tx, now, row) = (service.db.write().await?, service.now(), &context.row);
    post.failed(&mut tx, failure, now).await?;
    if let Some(obstacle) = failure.obstacle() {
        outbox::set_obstacle(&mut tx, row.id, obstacle).await?;
        if row.obstacle.is_none() {
            post.obstructed(&mut tx, now).await?;
        }
    }
    match failure {
        DeliveryFailure::Temporary(at_least) => {
            let backoff = Span(1 << row.failures.min(16)).min(LONGEST_BACKOFF);
            outbox::retry_at(&mut tx, row.id, now + backoff.max(at_least)).await?;
        }
        DeliveryFailure::Postponed(_) => {
            outbox::retry_at(&mut tx, row.id, now + LONGEST_BACKOFF).await?;
        }
        DeliveryFailure::Permanent(_) => post.refused(&mut tx, row, now).await?,
    }
    service.commit(tx).await
}

/// How long ago the post fell due.
pub fn time_since_due(service: &Service, row: &OutboxRow) -> Duration {
    let real_now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
    // A post falls due when it is marked, or at a later whole second that was planned for it.
    let since_planned = (service.now() - row.marked_at).0 as f64 + real_now.fract();
    let since_queued = row.queued_at.map_or(f64::INFINITY, |at| real_now - at);
    Duration::try_from_secs_f64(since_planned.min(since_queued)).unwrap_or_default()
}
