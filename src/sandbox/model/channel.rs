//! Channels, threads and direct messages.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::id::Id;

/// A channel's type, numbered as on Discord.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ChannelKind {
    Text = 0,
    /// A user's conversation with the bot.
    Direct = 1,
    Voice = 2,
    /// A conversation between people, which the bot is no part of.
    Group = 3,
    Announcement = 5,
    AnnouncementThread = 10,
    /// A public thread, or a post in a forum.
    Thread = 11,
    PrivateThread = 12,
    Forum = 15,
}

impl ChannelKind {
    pub fn is_thread(self) -> bool {
        matches!(
            self,
            Self::AnnouncementThread | Self::Thread | Self::PrivateThread
        )
    }

    /// The type that a public thread has in a channel of this type.
    pub(crate) fn of_public_threads(self) -> Self {
        match self {
            Self::Announcement => Self::AnnouncementThread,
            _ => Self::Thread,
        }
    }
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
    /// Those who were added to a thread or a group.
    pub members: BTreeSet<Id>,
    pub archived: bool,
    pub locked: bool,
    pub auto_archive_minutes: i64,
    pub active_at: i64,
}
