//! What the host does: banning, erasing, closing a game, the notice, and deleting the data of
//! servers that have removed the bot.
//!
//! `duelbot admin` runs these in a process of its own. The running bot finds their effects in the
//! database, as it polls for what is due.

mod bans;
mod moderation;
mod notice;
mod removals;
mod usage;

pub use bans::{BanOutcome, ban, list_bans, require_not_banned, unban};
pub use moderation::{Erasure, close_game, erase_user};
pub use notice::{notice, set_notice};
pub use removals::{delete_removed_server, server_joined, server_removed, servers_listed};
pub use usage::{open_games, players, servers, usage_by_day};

pub use crate::store::hosting::bans::Banned;
pub use crate::store::hosting::notice::Notice;
