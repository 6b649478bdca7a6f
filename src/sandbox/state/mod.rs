//! The state of a running sandbox, and the changes that users and the bot make to it.

mod actions;
mod admission;
mod channels;
mod faults;
mod handle;
mod history;
mod lag;
mod options;
mod posting;
mod sandbox_state;
mod sessions;

pub use self::actions::Action;
pub use self::admission::SESSION_STARTS_A_DAY;
pub use self::faults::Fault;
pub use self::handle::Sandbox;
pub use self::history::{HistoryEntry, Request};
pub use self::lag::Lag;
pub use self::sandbox_state::SandboxState;
pub use self::sessions::{Connection, Disconnection, GUILDS_INTENT, NO_INTENT, Outgoing, Session};
