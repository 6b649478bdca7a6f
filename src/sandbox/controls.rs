//! What users, moderators and bad luck can do to the stand-in, and ways to look inside it.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use serde_json::json;

use super::model::{Guild, Role};
use super::sessions::GUILDS_INTENT;
use super::{
    Action, Cast, ChannelKind, Chat, Disconnection, Fault, Happening, Id, Interaction, Lag,
    Permission, Request, Sandbox, Unavailable, User,
};

/// Looking inside.
impl Sandbox {
    pub fn chat<T>(&self, look: impl FnOnce(&Chat) -> T) -> T {
        look(&self.lock().chat)
    }

    pub fn cast(&self) -> Cast {
        self.lock().chat.cast
    }

    pub fn interaction(&self, id: Id) -> Option<Interaction> {
        self.lock().interactions.get(&id).cloned()
    }

    /// What `pick` takes from the history, oldest first.
    pub fn history<T>(&self, pick: impl FnMut(&Happening) -> Option<T>) -> Vec<T> {
        self.lock().history.iter().filter_map(pick).collect()
    }

    /// The bot's requests that fit a pattern; see [`Request::matches`].
    pub fn requests(&self, pattern: &str) -> Vec<Request> {
        self.history(|happening| match happening {
            Happening::Requested(request) if request.matches(pattern) => Some(request.clone()),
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
        !state.chat.commands.is_empty() && state.sessions.is_connected(guild)
    }

    pub fn connected_shards(&self) -> usize {
        self.lock().sessions.connected()
    }

    /// Waits until the bot can be used in the first channel.
    pub async fn bot_ready(&self) {
        let mut changes = self.changes();
        while !self.is_bot_ready(self.cast().channel) && changes.changed().await.is_ok() {}
    }
}

/// Time.
impl Sandbox {
    /// How many seconds the chat's clock is ahead of the real one, for the bot to share.
    pub fn seconds_ahead(&self) -> Arc<AtomicI64> {
        Arc::clone(&self.lock().chat.seconds_ahead)
    }

    /// Moves the clock on. Threads that have been idle for long enough are archived.
    pub fn advance_clock(&self, by: Duration) {
        let seconds = i64::try_from(by.as_secs()).unwrap_or_default();
        self.change(|state| {
            let ahead = &state.chat.seconds_ahead;
            ahead.fetch_add(seconds, Ordering::SeqCst);
            state.archive_idle_threads();
        });
    }

    /// Replaces the three seconds that the bot has for a first answer.
    pub fn set_answer_window(&self, window: Duration) {
        self.lock().answer_window = window;
    }
}

/// People.
impl Sandbox {
    /// Sends the bot an interaction, and returns its id.
    pub fn act(&self, user: Id, channel: Id, action: Action) -> Result<Id, Unavailable> {
        self.change(|state| state.act(user, channel, action))
    }

    /// Posts a user's own message, and returns its id.
    pub fn say(&self, user: Id, channel: Id, text: &str) -> Result<Id, Unavailable> {
        self.change(|state| state.say(user, channel, text))
    }

    /// Adds a person to every server.
    pub fn add_user(&self, name: &str) -> Id {
        self.change(|state| state.chat.add_user(name, false))
    }

    /// Changes a user's name, locale, openness to direct messages, or makes them a bot.
    pub fn update_user(&self, id: Id, update: impl FnOnce(&mut User)) {
        self.change(|state| state.chat.users.get_mut(&id).map(update));
    }

    /// The user's conversation with the bot.
    pub fn direct_channel(&self, user: Id) -> Id {
        self.change(|state| state.chat.direct_channel(user))
    }

    pub fn add_role(&self, guild: Id, name: &str, permissions: &[Permission]) -> Id {
        let id = self.lock().chat.next_id();
        let role = Role {
            name: name.to_owned(),
            permissions: permissions.iter().fold(0, |mask, it| mask | it.bit()),
        };
        self.update_guild(guild, |guild| drop(guild.roles.insert(id, role)));
        id
    }

    pub fn give_role(&self, guild: Id, user: Id, role: Id) {
        self.update_guild(guild, |guild| {
            guild.members.entry(user).or_default().insert(role);
        });
    }

    /// A member leaves, or the bot is removed.
    pub fn leave(&self, guild: Id, user: Id) {
        if user == self.cast().bot {
            let data = json!({ "id": guild });
            self.change(|state| state.announce(Some(guild), GUILDS_INTENT, "GUILD_DELETE", &data));
        }
        self.update_guild(guild, |guild| drop(guild.members.remove(&user)));
    }

    /// A member comes back, or the bot is added again.
    pub fn join(&self, guild: Id, user: Id) {
        self.update_guild(guild, |it| drop(it.members.insert(user, BTreeSet::new())));
        if user == self.cast().bot {
            self.change(|state| state.announce_guild(guild));
        }
    }
}

/// Places.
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

    /// Adds a text channel or a forum.
    pub fn add_channel(&self, guild: Id, kind: ChannelKind, name: &str) -> Id {
        self.change(|state| {
            let channel = state.chat.add_channel(kind, name, Some(guild)).clone();
            state.announce_channel(&channel, "CREATE");
            channel.id
        })
    }

    /// The administrator opens a thread in a channel, or a post in a forum.
    pub fn add_thread(&self, parent: Id, name: &str) -> Id {
        self.change(|state| {
            let thread = state.draft_thread(parent, name, state.chat.cast.administrator);
            state.open_thread(thread)
        })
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

    fn update_guild(&self, id: Id, update: impl FnOnce(&mut Guild)) {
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

/// Failures.
impl Sandbox {
    /// Makes the next `times` requests that fit the pattern fail; see [`Request::matches`].
    pub fn fail(&self, pattern: &str, fault: Fault, times: usize) {
        self.lock().faults.order(pattern, fault, times);
    }

    /// Whether every fault that was ordered has struck.
    pub fn faults_are_spent(&self) -> bool {
        self.lock().faults.are_spent()
    }

    /// Cancels the faults still to come, and ends hanging requests with a 504.
    pub fn clear_faults(&self) {
        self.change(|state| state.faults.clear());
    }

    /// From now on each request is as slow as `network` says.
    pub fn set_network(&self, network: impl FnMut(&Request) -> Lag + Send + 'static) {
        self.lock().network = Some(Box::new(network));
    }

    /// Drops every shard's connection.
    pub fn drop_gateway(&self, how: Disconnection) {
        self.change(|state| {
            state.sessions.disconnect(how);
            for interaction in state.interactions.values_mut() {
                interaction.excused |= interaction.response.is_none();
            }
        });
    }

    /// While `refusing`, the gateway turns new connections away.
    pub fn refuse_gateway(&self, refusing: bool) {
        self.lock().sessions.refusing = refusing;
    }

    pub fn connections_turned_away(&self) -> usize {
        self.lock().sessions.turned_away
    }

    /// Sets how many shards the bot is advised to start.
    pub fn advise_shards(&self, shards: u64) {
        self.lock().sessions.extra_shards = shards.saturating_sub(1);
    }
}
