//! What a user may do in a channel, and which commands they are offered there.

use super::channel::Channel;
use super::chat::Chat;
use super::commands::{Command, Runnable};
use super::id::Id;
use super::permissions::{ALL_PERMISSIONS, DEFAULT_PERMISSIONS, Permission};

const SERVER_CONTEXT: u8 = 0;
const BOT_DM_CONTEXT: u8 = 1;

impl Chat {
    /// The user's permissions in a channel, worked out from roles and overwrites.
    pub(crate) fn permissions(&self, user: Id, channel: &Channel) -> u64 {
        let Some(guild) = self.guild_of(channel) else {
            let takes_part = channel.owner == Some(user) || user == self.ids.bot;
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
        } else if Permission::to_post_in(channel).is_in(mask) {
            mask
        } else {
            mask & !(Permission::EmbedLinks.bit() | Permission::AttachFiles.bit())
        }
    }

    pub(crate) fn may(&self, user: Id, permission: Permission, channel: &Channel) -> bool {
        permission.is_in(self.permissions(user, channel))
    }

    /// What typing `/` offers this user in this place.
    pub(crate) fn offered(&self, user: Id, channel: &Channel) -> Vec<Runnable<'_>> {
        let commands = self.commands.iter();
        commands
            .filter(|command| self.offers(command, user, channel))
            .flat_map(|command| {
                let steps = Vec::new();
                Runnable { command, steps }.leaves()
            })
            .collect()
    }

    fn offers(&self, command: &Command, user: Id, channel: &Channel) -> bool {
        let suits = |context| command.contexts.as_ref().map(|it| it.contains(&context));
        let Some(guild) = self.guild_of(channel) else {
            return suits(BOT_DM_CONTEXT).or(command.dm_permission) != Some(false);
        };
        let held = self.permissions(user, channel);
        let needed = command.default_member_permissions.as_ref();
        let is_permitted = match needed.and_then(|mask| mask.parse::<u64>().ok()) {
            None => true,
            Some(0) => Permission::Administrator.is_in(held),
            Some(needed) => held & needed == needed,
        };
        self.has_bot(guild)
            && suits(SERVER_CONTEXT) != Some(false)
            && (is_permitted || guild.commands_open_to_all)
    }
}
