//! What a user may do in a channel, and which commands they are offered there.

use std::collections::BTreeMap;

use super::channel::{Channel, ChannelKind};
use super::chat::Chat;
use super::commands::{Command, Runnable, SLASH_COMMAND, USER_COMMAND};
use super::id::Id;
use super::permissions::{ALL_PERMISSIONS, DEFAULT_PERMISSIONS, Permission};

const SERVER_CONTEXT: u8 = 0;
const BOT_DM_CONTEXT: u8 = 1;
const OTHER_DM_CONTEXT: u8 = 2;

pub const GUILD_INSTALL: u8 = 0;
pub const USER_INSTALL: u8 = 1;

impl Channel {
    /// The `context` of an interaction in this channel.
    pub(crate) fn context(&self) -> u8 {
        match self.kind {
            ChannelKind::Direct => BOT_DM_CONTEXT,
            ChannelKind::Group => OTHER_DM_CONTEXT,
            _ => SERVER_CONTEXT,
        }
    }
}

impl Chat {
    /// The user's permissions in a channel, worked out from roles and overwrites.
    pub(crate) fn permissions(&self, user: Id, channel: &Channel) -> u64 {
        let Some(guild) = self.guild_of(channel) else {
            let takes_part = match channel.kind {
                ChannelKind::Group => channel.members.contains(&user),
                _ => channel.owner == Some(user) || user == self.ids.bot,
            };
            return if takes_part { DEFAULT_PERMISSIONS } else { 0 };
        };
        let Some(held) = guild.members.get(&user) else {
            return 0;
        };
        let roles = held.iter().chain([&guild.id]);
        let granted = roles
            .filter_map(|role| guild.roles.get(role))
            .fold(0, |mask, role| mask | role.permissions);
        if Permission::Administrator.is_in(granted) || guild.owner == user {
            return ALL_PERMISSIONS;
        }
        let parent = channel.parent.and_then(|id| self.channels.get(&id));
        let denied = parent.unwrap_or(channel).denied.get(&user);
        let mask = granted & !denied.copied().unwrap_or_default();
        if !Permission::ViewChannel.is_in(mask) {
            0
        } else if guild.is_timed_out(user, self.now()) {
            mask & (Permission::ViewChannel.bit() | Permission::ReadMessageHistory.bit())
        } else if Permission::to_post_in(channel).is_in(mask) {
            mask
        } else {
            mask & !(Permission::EmbedLinks.bit() | Permission::AttachFiles.bit())
        }
    }

    pub(crate) fn may(&self, user: Id, permission: Permission, channel: &Channel) -> bool {
        let held = self.permissions(user, channel);
        let is_shut_out = channel.kind == ChannelKind::PrivateThread
            && !channel.members.contains(&user)
            && !Permission::ManageThreads.is_in(held);
        permission.is_in(held) && !is_shut_out
    }

    /// Whether the user has Connect, if this is a voice channel, whose chat needs it.
    pub(crate) fn may_enter(&self, user: Id, channel: &Channel) -> bool {
        channel.kind != ChannelKind::Voice || self.may(user, Permission::Connect, channel)
    }

    /// Each way in which the application is installed for this user here, with the id of the
    /// server or user that installed it. Discord gives 0 for a server in a direct message.
    pub(crate) fn installations(&self, user: Id, channel: &Channel) -> BTreeMap<u8, Id> {
        let by_user = self.users.get(&user).is_some_and(|it| it.has_installed_app);
        let by_guild = match self.guild_of(channel) {
            Some(guild) => self.has_bot(guild) || guild.has_commands_without_bot,
            None if channel.kind == ChannelKind::Group => false,
            None => !by_user || self.shares_a_guild_with_bot(user),
        };
        let guild = by_guild.then_some((GUILD_INSTALL, channel.guild.unwrap_or_default()));
        guild
            .into_iter()
            .chain(by_user.then_some((USER_INSTALL, user)))
            .collect()
    }

    /// Those of the installations that a command was registered for.
    pub(crate) fn installations_of(
        &self,
        command: &Command,
        user: Id,
        channel: &Channel,
    ) -> BTreeMap<u8, Id> {
        let mut installations = self.installations(user, channel);
        if let Some(registered) = &command.integration_types {
            installations.retain(|kind, _| registered.contains(kind));
        }
        installations
    }

    /// What the context menu of any user offers this user in this channel.
    pub(crate) fn offered_user_commands(&self, user: Id, channel: &Channel) -> Vec<&Command> {
        let commands = self.commands.iter().filter(|it| it.kind() == USER_COMMAND);
        commands
            .filter(|command| self.offers(command, user, channel))
            .collect()
    }

    /// What typing `/` offers this user in this channel.
    pub(crate) fn offered(&self, user: Id, channel: &Channel) -> Vec<Runnable<'_>> {
        let commands = self.commands.iter().filter(|it| it.kind() == SLASH_COMMAND);
        commands
            .filter(|command| self.offers(command, user, channel))
            .flat_map(|command| {
                let steps = Vec::new();
                Runnable { command, steps }.leaves()
            })
            .collect()
    }

    fn offers(&self, command: &Command, user: Id, channel: &Channel) -> bool {
        if self.installations_of(command, user, channel).is_empty() {
            return false;
        }
        let suits = command
            .contexts
            .as_ref()
            .map(|it| it.contains(&channel.context()));
        let Some(guild) = self.guild_of(channel) else {
            return suits.or(command.dm_permission) != Some(false);
        };
        let held = self.permissions(user, channel);
        let needed = command.default_member_permissions.as_ref();
        let is_permitted = match needed.and_then(|mask| mask.parse::<u64>().ok()) {
            None => true,
            Some(0) => Permission::Administrator.is_in(held),
            Some(needed) => held & needed == needed,
        };
        suits != Some(false) && (is_permitted || guild.commands_open_to_all)
    }
}
