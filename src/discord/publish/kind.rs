//! Sends one post of any kind, and records how that went.

use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::time::sleep;
use tracing::Instrument;

use super::obstacles::{classify, tell_recent_caller};
use crate::discord::Bot;
use crate::discord::api::Failure;
use crate::service::publishing::{self, Delivery, Post, PostContext};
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
    let span = tracing::error_span!("post", kind = P::KIND, server = %context.row.guild, game);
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
        let lag = publishing::time_since_due(service, &context.row);
        bot.metrics.outbox_lag(lag);
    }
    // The post stays due until its outcome is stored, so returning early would send it again.
    loop {
        let recorded = match outcome {
            Ok(delivery) => publishing::record_delivery(service, post, context, delivery).await,
            Err(failure) => publishing::record_failure(service, post, context, failure).await,
        };
        match recorded {
            Err(error) if error.is_storage() => tracing::warn!("cannot record a post yet: {error}"),
            recorded => break recorded?,
        }
        sleep(STORAGE_RETRY).await;
    }
    if let Err(failure) = outcome {
        tell_recent_caller(bot, &context.row, failure).await;
    }
    Ok(())
}
