//! Ways to look inside the sandbox.

use std::time::Duration;

use crate::sandbox::model::{Chat, DefaultIds, Id, Interaction, Message, SLASH_COMMAND};
use crate::sandbox::state::{HistoryEntry, Request, Sandbox};

impl Sandbox {
    pub fn chat<T>(&self, look: impl FnOnce(&Chat) -> T) -> T {
        look(&self.lock().chat)
    }

    pub fn ids(&self) -> DefaultIds {
        self.lock().chat.ids
    }

    pub fn interaction(&self, id: Id) -> Option<Interaction> {
        self.lock().interactions.get(&id).cloned()
    }

    /// How long each interaction that has had its first response waited for it.
    pub fn response_times(&self) -> Vec<Duration> {
        let state = self.lock();
        let interactions = state.interactions.values();
        interactions.filter_map(|it| it.response_time).collect()
    }

    /// The private messages that a user can still see, in any channel, oldest first.
    pub fn private_messages(&self, user: Id) -> Vec<Message> {
        self.chat(|chat| {
            let theirs = chat
                .messages
                .values()
                .filter(|it| it.only_for == Some(user));
            theirs.cloned().collect()
        })
    }

    /// The members of a server who have this role.
    pub fn holders(&self, guild: Id, role: Id) -> Vec<Id> {
        self.chat(|chat| {
            let members = chat.guilds[&guild].members.iter();
            let holders = members.filter(|(_, roles)| roles.contains(&role));
            holders.map(|(&id, _)| id).collect()
        })
    }

    /// What `pick` takes from the history, oldest first.
    pub fn history<T>(&self, pick: impl FnMut(&HistoryEntry) -> Option<T>) -> Vec<T> {
        self.lock().history.iter().filter_map(pick).collect()
    }

    /// The bot's requests that fit a pattern; see [`Request::matches`].
    pub fn requests(&self, pattern: &str) -> Vec<Request> {
        self.history(|entry| match entry {
            HistoryEntry::Requested(request) if request.matches(pattern) => Some(request.clone()),
            _ => None,
        })
    }

    /// Takes the list of requests that a correct bot would never have sent.
    pub fn take_violations(&self) -> Vec<String> {
        std::mem::take(&mut self.lock().violations)
    }

    /// Whether the bot has registered its commands and hears what happens in this channel.
    pub fn is_bot_ready(&self, channel: Id) -> bool {
        let state = self.lock();
        let guild = state.chat.channels.get(&channel).and_then(|it| it.guild);
        let has_commands = state
            .chat
            .commands
            .iter()
            .any(|it| it.kind() == SLASH_COMMAND);
        has_commands && state.sessions.is_connected(guild)
    }

    pub fn connected_shards(&self) -> usize {
        self.lock().sessions.connected()
    }

    /// Waits until the bot can be used in the first channel.
    pub async fn bot_ready(&self) {
        let mut changes = self.changes();
        while !self.is_bot_ready(self.ids().channel) && changes.changed().await.is_ok() {}
    }
}
