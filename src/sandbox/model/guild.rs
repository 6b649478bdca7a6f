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
    /// Whether they added the application to their own account.
    #[serde(default)]
    pub has_installed_app: bool,
    #[serde(default)]
    pub quirk: Option<Quirk>,
}

/// Something unusual that Discord is known to send about a user, and that a strict parser rejects.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub enum Quirk {
    /// Their avatar decoration has `sku_id: null`.
    NullSkuId,
    /// Their `public_flags` is a string instead of a number.
    PublicFlagsAsString,
    /// Their interactions have `channel` but no `channel_id`.
    NoChannelId,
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
    /// The names that members have on this server only.
    #[serde(default)]
    pub nicknames: BTreeMap<Id, String>,
    /// When each member's timeout ends, by the sandbox's clock.
    #[serde(default)]
    pub timeouts: BTreeMap<Id, i64>,
    /// Whether the server has overridden the commands' default permissions.
    pub commands_open_to_all: bool,
    /// Whether "Add App" installed the commands, which works without the bot being a member.
    #[serde(default)]
    pub has_commands_without_bot: bool,
    /// Words that a thread's name must not hold, in lower case.
    #[serde(default)]
    pub banned_in_thread_names: BTreeMap<String, NameFilter>,
    /// Words for which AutoMod blocks a message, in lower case.
    #[serde(default)]
    pub banned_in_messages: BTreeSet<String>,
    #[serde(default)]
    pub upload_filter: Option<UploadFilter>,
}

impl Guild {
    pub(crate) fn is_timed_out(&self, user: Id, now: i64) -> bool {
        self.timeouts.get(&user).is_some_and(|&end| now < end)
    }
}

/// What refuses a thread's name.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub enum NameFilter {
    /// Discord's word list for servers in Discovery, with code 50035.
    Discovery,
    /// The server's AutoMod, with code 200001.
    AutoMod,
}

/// Which uploads a server refuses.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub enum UploadFilter {
    /// Every file, with code 400001.
    AllFiles,
    /// Every picture, as explicit content, with code 20009.
    Pictures,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Role {
    pub name: String,
    pub permissions: u64,
    /// If set, a mention of the role pings nobody.
    #[serde(default)]
    pub unmentionable: bool,
    /// Its place in the hierarchy, in which `@everyone` has 0.
    #[serde(default)]
    pub position: u16,
    /// It belongs to a bot or another integration, and nobody can give or take it.
    #[serde(default)]
    pub managed: bool,
}
