//! Who the bot is on Discord, and which servers it is a member of.
//!
//! A command can come from a server that the bot is not on, because the "Add App" button can install
//! the commands alone. Nothing in the interaction says so reliably, so the gateway's list is kept.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::SetOnce;

use crate::ids::{GuildId, PlayerId};

#[derive(Default)]
pub struct Membership {
    user: SetOnce<PlayerId>,
    servers: Mutex<HashSet<GuildId>>,
}

impl Membership {
    /// The bot's own user id. It is known before the first interaction arrives or post is sent.
    pub fn user(&self) -> PlayerId {
        self.user.get().copied().unwrap_or(PlayerId::COMPUTER)
    }

    pub async fn until_first_session(&self) {
        self.user.wait().await;
    }

    pub fn is_on(&self, server: GuildId) -> bool {
        self.servers().contains(&server)
    }

    /// Replaces the servers of one shard with those that its new session has `listed`.
    pub fn start_session(
        &self,
        user: PlayerId,
        listed: &HashSet<GuildId>,
        is_on_shard: impl Fn(GuildId) -> bool,
    ) {
        // Every session after the first names the same user again.
        self.user.set(user).ok();
        let mut servers = self.servers();
        servers.retain(|&server| !is_on_shard(server));
        servers.extend(listed);
    }

    pub fn join(&self, server: GuildId) {
        self.servers().insert(server);
    }

    pub fn leave(&self, server: GuildId) {
        self.servers().remove(&server);
    }

    fn servers(&self) -> MutexGuard<'_, HashSet<GuildId>> {
        self.servers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
