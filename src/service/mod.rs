//! The use cases, in one folder for each subject. A use case is a function that takes the [`Service`]
//! and runs one transaction.
//!
//! Nothing here calls Discord. A change marks the outbox, and others hear of it only once it is
//! committed.

pub mod computer;
pub mod game;
pub mod hosting;
pub mod invitations;
pub mod ladder;
pub mod leagues;
pub mod learn;
pub mod players;
pub mod publishing;
pub mod puzzles;
pub mod queue;
pub mod scheduler;
pub mod servers;
pub mod study;
pub mod time;

mod caller;
mod context;
mod error;
mod hooks;
mod lanes;
mod move_attempts;
mod outages;
mod rate_limit;
mod rations;
mod recent_rankings;
mod refusal;
mod search_queue;

pub use caller::{Caller, Location, LocationKind};
pub use context::Service;
pub use error::{Error, Result};
pub use hooks::RatingChanges;
pub use refusal::{LeagueRefusal, QueueRefusal, Refusal, RoleProblem};

pub use crate::store::StorageFault;
pub use crate::store::games::{Conclusion, Duel, EndCause, GameLocationKind, Origin};
pub use crate::store::guilds::{GuildSettings, PuzzleChannel, Threads};
pub use crate::store::history::HistoryFilter;
pub use crate::store::invitations::{Invitation, InvitationState};
pub use crate::store::join_code::JoinCode;
pub use crate::store::leagues::log::LeagueEvent;
pub use crate::store::leagues::{DivideBy, League, LeagueState};
pub use crate::store::outbox::{Audience, DuePost, OutboxId, OutboxRow, PostedMessage};
pub use crate::store::players::{Player, Preferences, Reminders, User};
pub use crate::store::results::RatingChange;
pub use crate::store::seasons::Season;
pub use crate::store::voids::{DraftId, Voiding};
