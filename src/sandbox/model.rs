//! The things in a chat: users, servers, channels and messages.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::content::{Control, Embed, Row};
use super::id::Id;

pub const EPHEMERAL: u64 = 1 << 6;
pub const LOADING: u64 = 1 << 7;
pub const SILENT: u64 = 1 << 12;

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

/// What sort of place a channel is.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ChannelKind {
    Text = 0,
    Direct = 1,
    Thread = 11,
    Forum = 15,
}

/// A channel, thread, forum or conversation by direct message.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Channel {
    pub id: Id,
    pub kind: ChannelKind,
    pub name: String,
    pub guild: Option<Id>,
    pub parent: Option<Id>,
    /// Who opened a thread, or whom direct messages go to.
    pub owner: Option<Id>,
    /// The permissions that overwrites take from single members.
    pub denied: BTreeMap<Id, u64>,
    /// Those who were added to a thread.
    pub members: BTreeSet<Id>,
    pub archived: bool,
    pub locked: bool,
    pub auto_archive_minutes: i64,
    pub active_at: i64,
}

/// A message as it stood at some moment.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub author: Id,
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    pub attachments: Vec<Attachment>,
    pub flags: u64,
    /// The only one who sees an ephemeral message.
    pub only_for: Option<Id>,
    /// The command that this answers.
    pub invocation: Option<Invocation>,
    /// Who was notified when it was posted, also through a role or `@everyone`.
    pub pings: BTreeSet<Id>,
    pub posted_at: i64,
    pub edits: u32,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Invocation {
    pub user: Id,
    /// As that user's client showed it.
    pub command: String,
}

/// A file on a message. The chat holds its bytes.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Attachment {
    pub id: Id,
    pub filename: String,
    pub description: Option<String>,
    pub size: usize,
}

impl Message {
    /// Its buttons and menus, row after row.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows.iter().flat_map(|row| &row.components)
    }

    /// Whether it is a deferred answer that has not been filled in.
    pub fn is_loading(&self) -> bool {
        self.flags & LOADING != 0
    }

    pub fn is_visible_to(&self, user: Id) -> bool {
        self.only_for.is_none_or(|owner| owner == user)
    }
}
