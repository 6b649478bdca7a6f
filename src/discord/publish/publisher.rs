//! Works through the outbox: one post at a time in each channel, and channels side by side.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use futures_util::FutureExt;
use tokio::task::{self, JoinSet};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::kind::{PostKind, STORAGE_RETRY};
use crate::discord::Bot;
use crate::ids::ChannelId;
use crate::service::{DuePost, OutboxId, Result, publishing};

/// A commit wakes the publisher at once. This is for the posts that are planned for a later time.
const POLL: Duration = Duration::from_millis(500);
/// How many urgent posts are sent at once: enough that requests that hang leave room for others, and
/// few enough to limit the memory that their pictures take.
const MOST_URGENT: usize = 128;
/// How many background posts are sent at once. A board may have to wait for the rate limit behind
/// all of them.
const MOST_BACKGROUND: usize = 16;

/// A post that is being sent.
struct Sending {
    id: OutboxId,
    channel: ChannelId,
    urgent: bool,
}

struct Publisher {
    bot: Arc<Bot>,
    kinds: &'static [PostKind],
    tasks: JoinSet<()>,
    sending: HashMap<task::Id, Sending>,
}

/// Runs until stopped, and then finishes the posts that it has begun.
pub async fn run(bot: Arc<Bot>, kinds: &'static [PostKind], stop: CancellationToken) {
    // Some posts must tell the bot's own threads from others, and only a session says who the bot is.
    let first_session = bot.membership.until_first_session();
    stop.run_until_cancelled(first_session).await;
    let mut publisher = Publisher {
        bot: bot.clone(),
        kinds,
        tasks: JoinSet::new(),
        sending: HashMap::new(),
    };
    while !stop.is_cancelled() {
        if let Err(error) = publisher.start_what_is_due().await {
            tracing::warn!("the publisher will try again: {error}");
        }
        tokio::select! {
            Some(done) = publisher.tasks.join_next_with_id() => {
                publisher.sending.remove(&done.map_or_else(|error| error.id(), |(id, ())| id));
            }
            () = bot.service.changed() => {}
            () = sleep(POLL) => {}
            () = stop.cancelled() => {}
        }
    }
    while publisher.tasks.join_next().await.is_some() {}
}

impl Publisher {
    /// Background posts start only while no request is waiting for the global rate limit.
    async fn start_what_is_due(&mut self) -> Result<()> {
        self.start_posts(true, MOST_URGENT).await?;
        if !self.bot.api.is_at_the_limit() {
            self.start_posts(false, MOST_BACKGROUND).await?;
        }
        Ok(())
    }

    async fn start_posts(&mut self, urgent: bool, most: usize) -> Result<()> {
        let taken = self.sending.values().filter(|post| post.urgent == urgent);
        let room = most - taken.count();
        let busy: Vec<ChannelId> = self.sending.values().map(|post| post.channel).collect();
        for due in publishing::due_posts(&self.bot.service, urgent, &busy, room).await? {
            let DuePost { id, channel, .. } = due;
            let mut others = self.sending.values();
            if others.all(|other| other.channel != channel && other.id != id) {
                let task = self.tasks.spawn(publish(self.bot.clone(), self.kinds, due));
                self.sending.insert(
                    task.id(),
                    Sending {
                        id,
                        channel,
                        urgent,
                    },
                );
            }
        }
        Ok(())
    }
}

async fn publish(bot: Arc<Bot>, kinds: &[PostKind], due: DuePost) {
    let attempt = async {
        let kind = kinds.iter().find(|kind| kind.name == due.kind);
        let kind = kind.with_context(|| format!("the registry lists no post `{}`", due.kind))?;
        (kind.publish)(&bot, due.id).await
    };
    let outcome = AssertUnwindSafe(attempt).catch_unwind().await;
    match outcome.unwrap_or_else(|_| Err(anyhow!("drawing it panicked").into())) {
        Ok(()) => return,
        Err(error) if error.is_storage() => {
            tracing::warn!("a post must wait: {error}");
            bot.service.report_failure(&error);
        }
        Err(error) => {
            tracing::error!("a post is set aside: {error}");
            if publishing::park(&bot.service, due.id).await.is_ok() {
                return;
            }
        }
    }
    sleep(STORAGE_RETRY).await;
}
