//! Works through the outbox: one job at a time in each channel, and channels side by side.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::task::{self, JoinSet};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use super::delivery::deliver;
use crate::clock::Span;
use crate::discord::Bot;
use crate::discord::api::{Failure, code};
use crate::ids::ChannelId;
use crate::service::{EntryId, Job, Result, Setback};

/// Catches the entries that fall due with time rather than with a commit.
const POLL: Duration = Duration::from_millis(500);
const STORAGE_RETRY: Duration = Duration::from_secs(2);
/// Enough that hanging requests leave room for others, and few enough to bound their memory.
const MOST_URGENT: usize = 128;
/// Few, as a board may have to queue behind them all.
const MOST_BACKGROUND: usize = 16;

struct RunningJob {
    entry: EntryId,
    channel: ChannelId,
    urgent: bool,
}

struct Publisher {
    bot: Arc<Bot>,
    tasks: JoinSet<()>,
    running: HashMap<task::Id, RunningJob>,
}

/// Runs until stopped, and then finishes the jobs in hand.
pub async fn run(bot: Arc<Bot>, stop: CancellationToken) {
    let mut publisher = Publisher {
        bot: bot.clone(),
        tasks: JoinSet::new(),
        running: HashMap::new(),
    };
    while !stop.is_cancelled() {
        if let Err(error) = publisher.start_what_is_due().await {
            tracing::warn!("the publisher will try again: {error}");
        }
        tokio::select! {
            Some(done) = publisher.tasks.join_next_with_id() => {
                publisher.running.remove(&done.map_or_else(|error| error.id(), |(id, ())| id));
            }
            () = bot.service.changed() => {}
            () = sleep(POLL) => {}
            () = stop.cancelled() => {}
        }
    }
    while publisher.tasks.join_next().await.is_some() {}
}

impl Publisher {
    /// Chores get only that part of the rate limit which nothing urgent wants.
    async fn start_what_is_due(&mut self) -> Result<()> {
        self.start_jobs(true, MOST_URGENT).await?;
        if !self.bot.api.is_at_the_limit() {
            self.start_jobs(false, MOST_BACKGROUND).await?;
        }
        Ok(())
    }

    async fn start_jobs(&mut self, urgent: bool, most: usize) -> Result<()> {
        let taken = self.running.values().filter(|job| job.urgent == urgent);
        let room = most - taken.count();
        let busy: Vec<ChannelId> = self.running.values().map(|job| job.channel).collect();
        for (entry, channel) in self.bot.service.due_posts(urgent, &busy, room).await? {
            if self
                .running
                .values()
                .all(|job| job.channel != channel && job.entry != entry)
            {
                let task = self.tasks.spawn(publish(self.bot.clone(), entry));
                self.running.insert(
                    task.id(),
                    RunningJob {
                        entry,
                        channel,
                        urgent,
                    },
                );
            }
        }
        Ok(())
    }
}

async fn publish(bot: Arc<Bot>, id: EntryId) {
    let attempt = async {
        if let Some(job) = bot.service.job(id).await? {
            let game = job.entry.thing.game().map(tracing::field::display);
            let span = tracing::error_span!("post", server = %job.entry.guild, game);
            send(&bot, &job).instrument(span).await?;
        }
        Result::Ok(())
    };
    let outcome = AssertUnwindSafe(attempt).catch_unwind().await;
    match outcome.unwrap_or_else(|_| Err(anyhow::anyhow!("drawing it panicked").into())) {
        Ok(()) => return,
        Err(error) if error.is_storage() => tracing::warn!("a post must wait: {error}"),
        Err(error) => {
            tracing::error!("a post is set aside: {error}");
            if bot.service.set_aside(id).await.is_ok() {
                return;
            }
        }
    }
    sleep(STORAGE_RETRY).await;
}

async fn send(bot: &Bot, job: &Job) -> Result<()> {
    let outcome = deliver(bot, job).await.map_err(|failure| setback(&failure));
    if outcome.is_ok() {
        let lag = bot.service.now() - job.entry.marked_at;
        bot.metrics
            .outbox_lag(Duration::from_secs(lag.0.try_into().unwrap_or(0)));
    }
    // Until the outcome is stored the entry is still due, and letting go of it would send it again.
    loop {
        let recorded = match outcome {
            Ok(delivery) => bot.service.delivered(job, delivery).await,
            Err(setback) => bot.service.undelivered(job, setback).await,
        };
        match recorded {
            Err(error) if error.is_storage() => tracing::warn!("cannot record a post yet: {error}"),
            recorded => return recorded,
        }
        sleep(STORAGE_RETRY).await;
    }
}

fn setback(failure: &Failure) -> Setback {
    match failure {
        Failure::Temporary { wait, .. } => {
            tracing::warn!("a post will be tried again: {failure}");
            Setback::Passing(Span(wait.as_secs_f64().ceil() as i64))
        }
        // The bot is about to stop, and the post will work with a new token.
        Failure::Unauthorised => Setback::Passing(Span::ZERO),
        Failure::Refused {
            code: code::INVALID_BODY,
            ..
        } => {
            tracing::error!("a faulty post: {failure}");
            Setback::Lasting
        }
        Failure::Refused { .. } => {
            tracing::warn!("a post waits for something to change: {failure}");
            Setback::Lasting
        }
    }
}
