//! Discord's permissions.

use super::channel::Channel;

/// A permission, numbered by its bit in Discord's masks.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Permission {
    Administrator = 3,
    ViewChannel = 10,
    SendMessages = 11,
    EmbedLinks = 14,
    AttachFiles = 15,
    ReadMessageHistory = 16,
    Connect = 20,
    ManageRoles = 28,
    UseCommands = 31,
    ManageThreads = 34,
    CreatePublicThreads = 35,
    CreatePrivateThreads = 36,
    SendMessagesInThreads = 38,
}

pub const ALL_PERMISSIONS: u64 = (1 << 51) - 1;

/// What `@everyone` may do on a new server.
pub const DEFAULT_PERMISSIONS: u64 = Permission::ViewChannel.bit()
    | Permission::SendMessages.bit()
    | Permission::EmbedLinks.bit()
    | Permission::AttachFiles.bit()
    | Permission::ReadMessageHistory.bit()
    | Permission::Connect.bit()
    | Permission::UseCommands.bit()
    | Permission::CreatePublicThreads.bit()
    | Permission::SendMessagesInThreads.bit();

impl Permission {
    pub(crate) const fn bit(self) -> u64 {
        1 << self as u64
    }

    pub(crate) const fn is_in(self, mask: u64) -> bool {
        mask & self.bit() != 0
    }

    pub(crate) fn to_post_in(channel: &Channel) -> Self {
        if channel.kind.is_thread() {
            Self::SendMessagesInThreads
        } else {
            Self::SendMessages
        }
    }
}
