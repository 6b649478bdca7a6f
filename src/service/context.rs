//! What every use case shares: the database, the clock, randomness, and the ways to wake a loop.

use std::sync::Mutex;

use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;
use tokio::sync::Notify;

use super::error::{Error, Result};
use super::lanes::Lanes;
use super::move_attempts::MoveAttempts;
use super::rations::Rations;
use super::recent_rankings::RecentRankings;
use super::search_queue::SearchQueue;
use crate::clock::{Clock, Time};
use crate::ids::GameId;
use crate::store::{Database, Transaction};

pub struct Service {
    pub rations: Rations,
    /// False if the host has switched off the queue of all servers.
    pub has_queue: bool,
    pub(super) db: Database,
    pub(super) clock: Clock,
    pub(super) search_queue: SearchQueue,
    pub(super) recent_rankings: RecentRankings,
    pub(super) reviews_under_way: Lanes<GameId>,
    pub(super) move_attempts: MoveAttempts,
    /// When the scheduler last found the bot able to take moves, in real time. It is cleared as soon
    /// as the bot is found unable to.
    pub(super) last_seen_working: Mutex<Option<Time>>,
    /// Wakes the loop that moves for the computer.
    pub(super) computers_turn: Notify,
    /// Stands in for the operating system's randomness where a test wants repeatable deals.
    seeded: Option<Mutex<ChaCha20Rng>>,
    committed: Notify,
}

impl Service {
    pub fn new(db: Database, clock: Clock, seed: Option<u64>) -> Service {
        Service {
            rations: Rations::default(),
            has_queue: true,
            db,
            clock,
            search_queue: SearchQueue::default(),
            recent_rankings: RecentRankings::default(),
            reviews_under_way: Lanes::default(),
            move_attempts: MoveAttempts::default(),
            last_seen_working: Mutex::default(),
            computers_turn: Notify::new(),
            seeded: seed.map(|seed| Mutex::new(ChaCha20Rng::seed_from_u64(seed))),
            committed: Notify::new(),
        }
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    /// Waits until something may have been added to the outbox. Only one task may wait here.
    pub async fn changed(&self) {
        self.committed.notified().await;
    }

    /// Call this where an error ends its journey, so that the metrics and `/health` learn of a
    /// failing database.
    pub fn report_failure(&self, error: &Error) {
        if let Some(fault) = error.storage_fault() {
            self.db.report(fault);
        }
    }

    /// Commits, and wakes the publisher to send whatever the transaction put in the outbox.
    pub(super) async fn commit(&self, tx: Transaction) -> Result<()> {
        tx.commit().await?;
        self.committed.notify_one();
        Ok(())
    }

    /// A generator for one game's secrets, or for one search of the computer's.
    pub(super) fn fresh_rng(&self) -> Result<ChaCha20Rng> {
        if let Some(mut seeded) = self.seeded.as_ref().and_then(|seeded| seeded.lock().ok()) {
            return Ok(ChaCha20Rng::from_rng(&mut *seeded));
        }
        Ok(ChaCha20Rng::try_from_rng(&mut rand::rngs::SysRng).map_err(anyhow::Error::from)?)
    }
}
