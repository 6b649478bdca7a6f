//! Who may do what in a channel, worked out from roles and overwrites.

use super::chat::Chat;
use super::error::{ApiResult, Mishap};
use super::id::Id;
use super::model::{Channel, ChannelKind};

/// A permission, numbered by its bit in Discord's masks.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Permission {
    Administrator = 3,
    ViewChannel = 10,
    SendMessages = 11,
    EmbedLinks = 14,
    AttachFiles = 15,
    ReadMessageHistory = 16,
    UseCommands = 31,
    ManageThreads = 34,
    CreatePublicThreads = 35,
    CreatePrivateThreads = 36,
    SendMessagesInThreads = 38,
}

const ALL: u64 = (1 << 51) - 1;

/// What `@everyone` may do on a new server.
pub const ORDINARY: u64 = Permission::ViewChannel.bit()
    | Permission::SendMessages.bit()
    | Permission::EmbedLinks.bit()
    | Permission::AttachFiles.bit()
    | Permission::ReadMessageHistory.bit()
    | Permission::UseCommands.bit()
    | Permission::CreatePublicThreads.bit()
    | Permission::SendMessagesInThreads.bit();

impl Permission {
    pub(super) const fn bit(self) -> u64 {
        1 << self as u64
    }

    pub(super) const fn is_in(self, mask: u64) -> bool {
        mask & self.bit() != 0
    }

    pub(super) fn to_post_in(channel: &Channel) -> Self {
        if channel.kind == ChannelKind::Thread {
            Self::SendMessagesInThreads
        } else {
            Self::SendMessages
        }
    }
}

impl Chat {
    pub(super) fn permissions(&self, user: Id, channel: &Channel) -> u64 {
        let Some(guild) = self.guild_of(channel) else {
            let takes_part = channel.owner == Some(user) || user == self.cast.bot;
            return if takes_part { ORDINARY } else { 0 };
        };
        let Some(held) = guild.members.get(&user) else {
            return 0;
        };
        let roles = held.iter().chain([&guild.id]);
        let granted = roles
            .filter_map(|role| guild.roles.get(role))
            .fold(0, |mask, role| mask | role.permissions);
        if Permission::Administrator.is_in(granted) || guild.owner == user {
            return ALL;
        }
        let parent = channel.parent.and_then(|id| self.channels.get(&id));
        let denied = parent.unwrap_or(channel).denied.get(&user);
        let mask = granted & !denied.copied().unwrap_or_default();
        if !Permission::ViewChannel.is_in(mask) {
            0
        } else if Permission::to_post_in(channel).is_in(mask) {
            mask
        } else {
            mask & !(Permission::EmbedLinks.bit() | Permission::AttachFiles.bit())
        }
    }

    pub(super) fn may(&self, user: Id, permission: Permission, channel: &Channel) -> bool {
        permission.is_in(self.permissions(user, channel))
    }

    /// The channel, if it exists and the bot can see it.
    pub(super) fn reachable(&self, id: Id) -> ApiResult<&Channel> {
        let channel = self.channels.get(&id).ok_or(Mishap::UnknownChannel)?;
        if self.may(self.cast.bot, Permission::ViewChannel, channel) {
            Ok(channel)
        } else {
            Err(Mishap::MissingAccess.into())
        }
    }

    pub(super) fn demand(&self, permission: Permission, channel: &Channel) -> ApiResult<()> {
        if self.may(self.cast.bot, permission, channel) {
            Ok(())
        } else {
            Err(Mishap::MissingPermissions.into())
        }
    }
}
