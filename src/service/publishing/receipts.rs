//! Records whether a post was sent.

use super::post::{AfterDelivery, Delivery, DeliveryFailure, Post, PostContext, Receipt};
use crate::clock::Span;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::outbox;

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
    post.failed(&mut tx, now).await?;
    match failure {
        DeliveryFailure::Temporary(at_least) => {
            let backoff = Span(1 << row.failures.min(16)).min(LONGEST_BACKOFF);
            outbox::retry_at(&mut tx, row.id, now + backoff.max(at_least)).await?;
        }
        DeliveryFailure::Permanent => post.refused(&mut tx, row, now).await?,
    }
    service.commit(tx).await
}
