//! What administrators and moderators do to servers, channels and threads.

use crate::sandbox::model::{ChannelKind, Guild, Id, Permission};
use crate::sandbox::state::Sandbox;

impl Sandbox {
    /// Adds a server, without channels, that everyone and the bot are members of.
    pub fn add_guild(&self, name: &str) -> Id {
        self.change(|state| {
            let id = state.chat.add_guild(name);
            state.announce_guild(id);
            id
        })
    }

    /// Offers every command to every member, as a server's own overrides can.
    pub fn open_commands_to_all(&self, guild: Id) {
        self.update_guild(guild, |guild| guild.commands_open_to_all = true);
    }

    /// Adds a text, announcement, voice or forum channel.
    pub fn add_channel(&self, guild: Id, kind: ChannelKind, name: &str) -> Id {
        self.change(|state| {
            let channel = state.chat.add_channel(kind, name, Some(guild)).clone();
            state.announce_channel(&channel, "CREATE");
            channel.id
        })
    }

    /// Adds a conversation between people. Those who have installed the application can use its
    /// commands there, but the bot cannot post.
    pub fn add_group_chat(&self, members: &[Id]) -> Id {
        self.change(|state| {
            let chat = &mut state.chat;
            let names = members.iter().filter_map(|id| chat.users.get(id));
            let name = Vec::from_iter(names.map(|user| user.name.as_str())).join(", ");
            let group = chat.add_channel(ChannelKind::Group, &name, None);
            group.members.extend(members);
            group.id
        })
    }

    /// The administrator opens a thread in a channel, or a post in a forum.
    pub fn add_thread(&self, parent: Id, name: &str) -> Id {
        self.change(|state| {
            let thread = state.draft_thread(parent, name, state.chat.ids.administrator);
            state.open_thread(thread)
        })
    }

    /// The administrator opens a private thread for these members. The bot hears nothing of it
    /// unless it is one of them, or until someone mentions it there with [`Sandbox::say`].
    pub fn add_private_thread(&self, parent: Id, name: &str, members: &[Id]) -> Id {
        self.change(|state| {
            let mut thread = state.draft_thread(parent, name, state.chat.ids.administrator);
            thread.kind = ChannelKind::PrivateThread;
            thread.members.extend(members);
            state.open_thread(thread)
        })
    }

    pub fn is_archived(&self, thread: Id) -> bool {
        self.chat(|chat| chat.channels.get(&thread).is_some_and(|it| it.archived))
    }

    pub fn set_archived(&self, thread: Id, archived: bool) {
        self.change(|state| state.update_channel(thread, |it| it.archived = archived));
    }

    pub fn set_locked(&self, thread: Id, locked: bool) {
        self.change(|state| state.update_channel(thread, |it| it.locked = locked));
    }

    /// Takes a permission from a member or the bot, in a channel and its threads.
    pub fn deny(&self, channel: Id, user: Id, permission: Permission) {
        self.update_denied(channel, user, |denied| denied | permission.bit());
    }

    pub fn restore(&self, channel: Id, user: Id, permission: Permission) {
        self.update_denied(channel, user, |denied| denied & !permission.bit());
    }

    /// Deletes a thread, or a channel with its threads.
    pub fn delete_channel(&self, channel: Id) {
        self.change(|state| state.delete_channel(channel));
    }

    /// Deletes a message as a moderator would, and tells whether it was there.
    pub fn delete_message(&self, message: Id) -> bool {
        self.change(|state| state.delete(message).is_ok())
    }

    pub(crate) fn update_guild(&self, id: Id, update: impl FnOnce(&mut Guild)) {
        self.change(|state| state.chat.guilds.get_mut(&id).map(update));
    }

    fn update_denied(&self, channel: Id, user: Id, update: impl FnOnce(u64) -> u64) {
        self.change(|state| {
            state.update_channel(channel, |channel| {
                let denied = channel.denied.entry(user).or_default();
                *denied = update(*denied);
            });
        });
    }
}
