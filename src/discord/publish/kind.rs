//! Sends one post of any kind, and records how that went.

use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::time::sleep;
use tracing::Instrument;

use crate::clock::Span;
use crate::discord::Bot;
use crate::discord::api::{Failure, code};
use crate::service::publishing::{self, Delivery, DeliveryFailure, Post, PostContext};
use crate::service::{self, OutboxId};

/// How long to wait before asking a busy or full database again.
pub const STORAGE_RETRY: Duration = Duration::from_secs(2);

/// How a kind of post is shown on Discord.
pub trait Publish: Post {
    fn send(
        &self,
        bot: &Bot,
        context: &PostContext,
    ) -> impl Future<Output = Result<Delivery, Failure>> + Send;
}

/// One line of the registry's list of posts.
#[derive(Clone, Copy)]
pub struct PostKind {
    pub name: &'static str,
    pub(super) publish: fn(&Bot, OutboxId) -> BoxFuture<'_, service::Result<()>>,
}

impl PostKind {
    pub const fn of<P: Publish + 'static>() -> PostKind {
        PostKind {
            name: P::KIND,
            publish: |bot, id| Box::pin(publish::<P>(bot, id)),
        }
    }
}

async fn publish<P: Publish>(bot: &Bot, id: OutboxId) -> service::Result<()> {
    let Some((post, context)) = publishing::pending_post::<P>(&bot.service, id).await? else {
        return Ok(());
    };
    let game = post.game().map(tracing::field::display);
    let span = tracing::error_span!("post", server = %context.row.guild, game);
    send_and_record(bot, &post, &context).instrument(span).await
}

async fn send_and_record(
    bot: &Bot,
    post: &impl Publish,
    context: &PostContext,
) -> service::Result<()> {
    let service = &bot.service;
    let outcome = post.send(bot, context).await.map_err(|it| classify(&it));
    if outcome.is_ok() {
        let lag = service.now() - context.row.marked_at;
        bot.metrics
            .outbox_lag(Duration::from_secs(lag.0.try_into().unwrap_or(0)));
    }
    // Until the outcome is stored the post is still due, and letting go of it would send it again.
    loop {
        let recorded = match outcome {
            Ok(delivery) => publishing::record_delivery(service, post, context, delivery).await,
            Err(failure) => publishing::record_failure(service, post, context, failure).await,
        };
        match recorded {
            Err(error) if error.is_storage() => tracing::warn!("cannot record a post yet: {error}"),
            recorded => return recorded,
        }
        sleep(STORAGE_RETRY).await;
    }
}

fn classify(failure: &Failure) -> DeliveryFailure {
    match failure {
        Failure::Temporary { wait, .. } => {
            tracing::warn!("a post will be tried again: {failure}");
            DeliveryFailure::Temporary(Span(wait.as_secs_f64().ceil() as i64))
        }
        // The bot is about to stop, and the post will work with a new token.
        Failure::Unauthorised => DeliveryFailure::Temporary(Span::ZERO),
        Failure::Refused {
            code: code::INVALID_BODY,
            ..
        } => {
            tracing::error!("a faulty post: {failure}");
            DeliveryFailure::Permanent
        }
        Failure::Refused { .. } => {
            tracing::warn!("a post waits for something to change: {failure}");
            DeliveryFailure::Permanent
        }
    }
}
