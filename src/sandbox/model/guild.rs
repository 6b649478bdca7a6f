//! Users, and the servers that they are members of.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::id::Id;

/// A person or a bot.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct User {
    pub id: Id,
    pub name: String,
    /// One of Discord's locales, such as `en-US` or `pl`.
    pub locale: String,
    pub bot: bool,
    pub accepts_direct_messages: bool,
}

/// A server.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Guild {
    pub id: Id,
    pub name: String,
    pub locale: String,
    pub owner: Id,
    /// The role with the server's own id is `@everyone`.
    pub roles: BTreeMap<Id, Role>,
    /// Each member's roles. The bot is a member until it is removed.
    pub members: BTreeMap<Id, BTreeSet<Id>>,
    /// Whether the server has overridden the commands' default permissions.
    pub commands_open_to_all: bool,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Role {
    pub name: String,
    pub permissions: u64,
}
