//! Changes to servers, channels and threads, which the gateway announces to the bot.

use serde_json::json;

use super::sandbox_state::SandboxState;
use super::sessions::GUILDS_INTENT;
use crate::sandbox::model::{Channel, ChannelKind, Chat, Id, Permission, payloads};

impl SandboxState {
    /// Announces the `CREATE`, `UPDATE` or `DELETE` of a channel or thread.
    pub fn announce_channel(&mut self, channel: &Channel, verb: &str) {
        let mut data = payloads::channel(&self.chat, channel);
        let is_thread = channel.kind.is_thread();
        let is_private = channel.kind == ChannelKind::PrivateThread;
        if is_private
            && !self
                .chat
                .may(self.chat.ids.bot, Permission::ViewChannel, channel)
        {
            return;
        }
        if is_thread && verb == "CREATE" {
            data["newly_created"] = json!(true);
        }
        let noun = if is_thread { "THREAD" } else { "CHANNEL" };
        let name = format!("{noun}_{verb}");
        self.announce(channel.guild, GUILDS_INTENT, &name, &data);
    }

    pub fn announce_guild(&mut self, id: Id) {
        if let Some(guild) = self.chat.guilds.get(&id) {
            let data = payloads::guild(&self.chat, guild);
            self.announce(Some(id), GUILDS_INTENT, "GUILD_CREATE", &data);
        }
    }

    pub fn update_channel(&mut self, id: Id, update: impl FnOnce(&mut Channel)) {
        if let Some(channel) = self.chat.channels.get_mut(&id) {
            update(channel);
            let channel = channel.clone();
            self.announce_channel(&channel, "UPDATE");
        }
    }

    /// Notes activity in a channel, which reopens an archived thread.
    pub fn mark_active(&mut self, id: Id) {
        let now = self.chat.now();
        if let Some(channel) = self.chat.channels.get_mut(&id) {
            channel.active_at = now;
            if channel.archived {
                self.update_channel(id, |thread| thread.archived = false);
            }
        }
    }

    /// A public thread under `parent`, to be adjusted and then opened.
    pub fn draft_thread(&mut self, parent: Id, name: &str, owner: Id) -> Channel {
        let channel = self.chat.channels.get(&parent);
        let kind = channel.map_or(ChannelKind::Thread, |it| it.kind.of_public_threads());
        Channel {
            guild: channel.and_then(|it| it.guild),
            parent: Some(parent),
            owner: Some(owner),
            members: [owner].into(),
            ..self.chat.new_channel(kind, name)
        }
    }

    pub fn open_thread(&mut self, thread: Channel) -> Id {
        let id = thread.id;
        self.announce_channel(&thread, "CREATE");
        self.chat.channels.insert(id, thread);
        id
    }

    /// Does nothing in a channel that is no thread. The bot hears of its own addition as a
    /// `THREAD_CREATE` without `newly_created`.
    pub fn add_to_thread(&mut self, id: Id, user: Id) {
        let thread = self
            .chat
            .channels
            .get_mut(&id)
            .filter(|it| it.kind.is_thread());
        let is_new_member = thread.is_some_and(|thread| thread.members.insert(user));
        if is_new_member && user == self.chat.ids.bot {
            let thread = &self.chat.channels[&id];
            let mut data = payloads::channel(&self.chat, thread);
            data["member"] = payloads::thread_member(&self.chat, id, user);
            self.announce(thread.guild, GUILDS_INTENT, "THREAD_CREATE", &data);
        }
    }

    pub fn archive_idle_threads(&mut self) {
        let now = self.chat.now();
        let channels = self.chat.channels.values();
        let idle: Vec<Id> = channels
            .filter(|it| it.kind.is_thread() && !it.archived)
            .filter(|thread| now - thread.active_at >= thread.auto_archive_minutes * 60)
            .map(|thread| thread.id)
            .collect();
        for thread in idle {
            self.update_channel(thread, |thread| thread.archived = true);
        }
    }

    /// Deletes a channel with its threads. As on Discord, only the channel is announced.
    pub fn delete_channel(&mut self, id: Id) {
        let Some(channel) = self.chat.channels.remove(&id) else {
            return;
        };
        let Chat {
            channels, messages, ..
        } = &mut self.chat;
        channels.retain(|_, thread| thread.parent != Some(id));
        messages.retain(|_, message| channels.contains_key(&message.channel));
        self.announce_channel(&channel, "DELETE");
    }
}
