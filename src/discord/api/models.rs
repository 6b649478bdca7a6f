//! The parts of Discord's objects that the bot reads. serenity's types require many more fields, and
//! fail as a whole if one of them is unusual.

use serde::Deserialize;
use serenity::all::{ChannelType, PermissionOverwrite, Permissions, RoleId, Timestamp, UserId};

use crate::ids::{ChannelId, PlayerId};

/// A channel or a thread.
#[derive(Deserialize)]
pub struct Channel {
    id: serenity::all::ChannelId,
    #[serde(rename = "type")]
    pub kind: ChannelType,
    #[serde(default)]
    pub permission_overwrites: Vec<PermissionOverwrite>,
    owner_id: Option<UserId>,
    pub name: Option<String>,
    parent_id: Option<serenity::all::ChannelId>,
    message_count: Option<u32>,
    thread_metadata: Option<ThreadState>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct ThreadState {
    archived: bool,
    locked: bool,
}

impl Channel {
    pub fn id(&self) -> ChannelId {
        ChannelId(self.id.into())
    }

    pub fn is_archived(&self) -> bool {
        self.thread_metadata.is_some_and(|thread| thread.archived)
    }

    pub fn is_locked(&self) -> bool {
        self.thread_metadata.is_some_and(|thread| thread.locked)
    }

    /// Whether this is a thread of that channel in which nothing has been said.
    pub fn is_empty_thread_in(&self, parent: ChannelId) -> bool {
        self.parent_id.map(|id| ChannelId(id.into())) == Some(parent)
            && self.message_count == Some(0)
    }

    /// Whether this is a thread that the user opened.
    pub fn was_opened_by(&self, user: PlayerId) -> bool {
        self.owner_id.map(|id| PlayerId(id.into())) == Some(user)
    }
}

#[derive(Deserialize)]
pub struct Member {
    pub roles: Vec<RoleId>,
    /// The end of their latest timeout, which may be in the past.
    pub communication_disabled_until: Option<Timestamp>,
}

#[derive(Deserialize)]
pub struct Guild {
    pub owner_id: UserId,
    pub roles: Vec<Role>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: RoleId,
    pub permissions: Permissions,
    #[serde(default)]
    pub position: i64,
    /// It belongs to a bot or another integration.
    #[serde(default)]
    pub managed: bool,
}
