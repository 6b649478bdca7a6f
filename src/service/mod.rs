//! The use cases, each one transaction, and the scheduler that acts when time passes.
//!
//! Nothing here calls Discord. A change marks the outbox, and is told to others only once committed.

mod access;
mod alarms;
mod analysis;
mod board;
mod computer;
mod error;
mod export;
mod finish;
mod forgetting;
mod history;
mod invitations;
mod ladder;
mod lateness;
mod leagues;
mod people;
mod places;
mod play;
mod posts;
mod profile;
mod ration;
mod receipts;
mod scheduler;
mod settle;
mod sight;
mod start;
mod thinkers;
mod voiding;

use std::sync::Mutex;

use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;
use tokio::sync::Notify;

pub use analysis::{Hint, Reviewed};
pub use error::{Error, Refusal, Result};
pub use history::{Finished, History, Replay};
pub use invitations::{Challenge, Rematch};
pub use ladder::{Leaderboard, Page, Ranked};
pub use lateness::Verdict;
pub use leagues::{
    Deed, Dossier, League, LeagueRefusal, LeagueState, Leaving, News, Organiser, Proposal, Status,
    Which,
};
pub use places::{Place, PlaceKind};
pub use posts::{Job, Post};
pub use profile::{Profile, RatingPoint, Summary};
pub use receipts::{Delivery, Setback};
pub use settle::Settlement;
pub use sight::Sight;

pub use crate::store::games::{Cause, Conclusion, Duel, Venue};
pub use crate::store::guilds::{GuildSettings, Threads};
pub use crate::store::history::Shelf;
pub use crate::store::invitations::{Invitation, InvitationState};
pub use crate::store::outbox::{Audience, Entry, EntryId, Posted};
pub use crate::store::players::{Member, Person, Preferences, Reminders};
pub use crate::store::results::Adjustment;
pub use crate::store::seasons::Season;
pub use crate::store::voids::Voiding;

use crate::clock::{Clock, Time};
use crate::ids::GuildId;
use crate::store::{Database, Transaction};

/// Who asks for something, and where. Both come from Discord, never from a button's id.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub person: Person,
    pub place: Place,
}

impl Visitor {
    /// The server on which they are; it refuses in a direct message.
    pub fn server(&self) -> Result<GuildId> {
        let guild = self.place.guild;
        error::require(guild != GuildId::NONE, Refusal::NeedsServer).map(|()| guild)
    }
}

pub struct Service {
    db: Database,
    clock: Clock,
    /// Stands in for the operating system's randomness where a test wants repeatable deals.
    seeded: Option<Mutex<ChaCha20Rng>>,
    committed: Notify,
    computers_turn: Notify,
    thinkers: thinkers::Thinkers,
}

impl Service {
    pub fn new(db: Database, clock: Clock, seed: Option<u64>) -> Service {
        let seeded = seed.map(|seed| Mutex::new(ChaCha20Rng::seed_from_u64(seed)));
        Service {
            db,
            clock,
            seeded,
            committed: Notify::new(),
            computers_turn: Notify::new(),
            thinkers: thinkers::Thinkers::default(),
        }
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    /// Waits until something may have been added to the outbox. It serves one listener.
    pub async fn changed(&self) {
        self.committed.notified().await;
    }

    async fn commit(&self, tx: Transaction) -> Result<()> {
        tx.commit().await?;
        self.committed.notify_one();
        Ok(())
    }

    /// A generator for one game's secrets, or for one thought of the computer's.
    fn fresh_rng(&self) -> Result<ChaCha20Rng> {
        if let Some(mut seeded) = self.seeded.as_ref().and_then(|seeded| seeded.lock().ok()) {
            return Ok(ChaCha20Rng::from_rng(&mut *seeded));
        }
        Ok(ChaCha20Rng::try_from_rng(&mut rand::rngs::SysRng).map_err(anyhow::Error::from)?)
    }
}
