//! Polls for what has fallen due. It keeps no timers, so a restart loses none.

use std::time::Duration;

use sqlx::Acquire;
use tokio::sync::watch;
use tokio::time::MissedTickBehavior;
use tokio_util::sync::CancellationToken;

use super::{Result, Service, alarms, invitations, leagues};
use crate::clock::{Outage, Span, Time};
use crate::store::{self, Connection, game_lists, games, uptime};

const POLL: Duration = Duration::from_millis(500);
/// How many things one transaction attends to; a move waits for no more than that.
const BATCH: u16 = 20;
const HEARTBEAT: Span = Span(30);
/// A longer silence means that the process was frozen, or could not write.
const LONGEST_SILENCE: Span = Span(90);
/// How long to leave a damaged game alone before reporting it again.
const DAMAGE_INTERVAL: Span = Span::days(1);

impl Service {
    /// Runs until stopped. Nothing falls due while players cannot be heard.
    pub async fn run_scheduler(
        &self,
        mut connected: watch::Receiver<bool>,
        stop: CancellationToken,
    ) {
        let mut ticks = tokio::time::interval(POLL);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        // The last beat of the present unbroken connection.
        let mut last_beat = None;
        while stop.run_until_cancelled(ticks.tick()).await.is_some() {
            if connected.has_changed().unwrap_or(true) {
                last_beat = None;
            }
            if !*connected.borrow_and_update() {
                continue;
            }
            let pass = async {
                last_beat = Some(self.keep_heartbeat(last_beat).await?);
                Result::Ok(
                    self.attend_to_due().await? + usize::from(self.attend_to_league().await?),
                )
            };
            match pass.await {
                Ok(0) => {}
                Ok(_) => ticks.reset_immediately(),
                Err(error) => tracing::warn!("the scheduler will try again: {error}"),
            }
        }
    }

    /// Beats if it is time to, and stores any gap since the beat before as an outage.
    async fn keep_heartbeat(&self, last_beat: Option<Time>) -> Result<Time> {
        let real_now = self.clock.real_now();
        if let Some(recent) = last_beat.filter(|&beat| (beat..beat + HEARTBEAT).contains(&real_now))
        {
            return Ok(recent);
        }
        let tolerated = last_beat.map_or(Span::ZERO, |_| LONGEST_SILENCE);
        let mut tx = self.db.write().await?;
        self.note_silence(&mut tx, tolerated).await?;
        uptime::beat(&mut tx, real_now).await?;
        tx.commit().await?;
        Ok(real_now)
    }

    /// A player can act before the scheduler's first pass, and must not be charged for the outage.
    pub(super) async fn note_unseen_outage(&self, db: &mut Connection) -> Result<()> {
        self.note_silence(db, LONGEST_SILENCE).await
    }

    /// Stores the time since the last beat as an outage, if it is longer than is tolerated.
    async fn note_silence(&self, db: &mut Connection, tolerated: Span) -> Result<()> {
        let (real_now, now) = (self.clock.real_now(), self.now());
        let silence = uptime::last_beat(db).await?.map(|beat| real_now - beat);
        if let Some(gap) = silence.filter(|&gap| gap > tolerated) {
            tracing::info!(seconds = gap.0, "giving an outage back to every clock");
            let (began_at, ended_at) = (now - gap, now);
            uptime::add_outage(db, Outage { began_at, ended_at }).await?;
            uptime::beat(db, real_now).await?;
        }
        Ok(())
    }

    /// One pass over a batch of what is due. Returns how many things it attended to.
    pub async fn attend_to_due(&self) -> Result<usize> {
        let (mut tx, now) = (self.db.read().await?, self.now());
        let due_games = game_lists::due(&mut tx, now, BATCH).await?;
        let due_invitations = store::invitations::due(&mut tx, now, BATCH).await?;
        drop(tx);
        let count = due_games.len() + due_invitations.len();
        if count == 0 {
            return Ok(0);
        }

        let mut tx = self.db.write().await?;
        for id in due_games {
            let mut attempt = tx.begin().await?;
            match alarms::attend(&mut attempt, id, now).await {
                Ok(()) => attempt.commit().await?,
                Err(error) if error.is_storage() => return Err(error),
                Err(error) => {
                    tracing::error!(game = %id, "{error}");
                    attempt.rollback().await?;
                    games::postpone(&mut tx, id, Some(now + DAMAGE_INTERVAL)).await?;
                    match leagues::refer(&mut tx, id, now).await {
                        Err(error) if !error.is_storage() => tracing::error!(game = %id, "{error}"),
                        referred => referred?,
                    }
                }
            }
        }
        for id in due_invitations {
            invitations::attend(&mut tx, id, now).await?;
        }
        self.commit(tx).await?;
        Ok(count)
    }
}
