//! The test client. A test reads like a conversation:
//!
//! ```ignore
//! let world = World::new().await;
//! let [alice, bartek] = world.players();
//! let invitation = alice.type_("duel start", &[("opponent", &bartek)]).await;
//! assert!(invitation.pings_only(&bartek));
//! bartek.tap(&invitation, "Accept").await;
//! ```
//!
//! Every wait is for a condition. A test that fails prints the transcript, and one in which the
//! bot sent something that Discord would refuse fails when its `World` is dropped.

mod across_servers;
mod bot;
mod browser;
mod database;
mod duel;
mod launched;
mod network;
mod person;
mod queue;
mod results;
mod rule_sets;
mod scripts;
mod seen;
mod threads;
mod transcript;
mod waiting;
mod world;

pub use duelbot::internal::sandbox::{
    ChannelKind, Disconnection, Fault, HistoryEntry, Id, NameFilter, Permission, Quirk,
    Unavailable, UploadFilter,
};

pub use self::across_servers::code_in;
pub use self::browser::Browser;
pub use self::duel::Duel;
pub use self::launched::Launched;
pub use self::network::{Network, is_rate_limited};
pub use self::person::{Options, Person};
pub use self::rule_sets::{
    awaits, every_expansion, game_at, game_before, late_in_agoras_draft, legal_actions,
};
pub use self::scripts::{script_until, try_script_until};
pub use self::seen::Seen;
pub use self::world::World;
