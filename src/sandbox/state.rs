//! The stand-in's whole state, and the changes to channels that the gateway announces.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::Duration;

use serde_json::{Value, json};

use super::chat::Chat;
use super::fault::Faults;
use super::history::Happening;
use super::id::Id;
use super::interaction::Interaction;
use super::lag::Network;
use super::model::{Channel, ChannelKind, Message};
use super::payloads;
use super::sessions::{GUILDS_INTENT, Sessions};

const KEPT_HAPPENINGS: usize = 20_000;

pub struct State {
    pub chat: Chat,
    pub sessions: Sessions,
    pub interactions: BTreeMap<Id, Interaction>,
    /// How long the bot has for its first answer to an interaction.
    pub answer_window: Duration,
    /// The message that each recent nonce made.
    pub nonces: HashMap<String, Message>,
    pub faults: Faults,
    pub network: Option<Network>,
    pub history: VecDeque<Happening>,
    pub violations: Vec<String>,
    port: u16,
}

impl State {
    pub fn new(chat: Chat, port: u16) -> Self {
        Self {
            chat,
            sessions: Sessions::default(),
            interactions: BTreeMap::new(),
            answer_window: Duration::from_secs(3),
            nonces: HashMap::new(),
            faults: Faults::default(),
            network: None,
            history: VecDeque::new(),
            violations: Vec::new(),
            port,
        }
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    pub fn gateway_url(&self) -> String {
        format!("ws://127.0.0.1:{}/gateway", self.port)
    }

    pub fn record(&mut self, happening: Happening) {
        if self.history.len() == KEPT_HAPPENINGS {
            self.history.pop_front();
        }
        self.history.push_back(happening);
    }

    pub fn blame(&mut self, violation: String) {
        tracing::warn!(violation, "Discord would have refused this");
        self.violations.push(violation);
    }

    /// Sends an event of a server, if the bot is in it and asked for such events.
    pub fn announce(&mut self, guild: Option<Id>, intent: u64, name: &str, data: &Value) {
        let known = guild.and_then(|id| self.chat.guilds.get(&id));
        if known.is_some_and(|guild| self.chat.has_bot(guild)) {
            self.sessions.dispatch(guild, intent, name, data);
        }
    }

    /// Announces the `CREATE`, `UPDATE` or `DELETE` of a channel or thread.
    pub fn announce_channel(&mut self, channel: &Channel, verb: &str) {
        let mut data = payloads::channel(&self.chat, channel);
        let is_thread = channel.kind == ChannelKind::Thread;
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
    pub fn stir(&mut self, id: Id) {
        let now = self.chat.now();
        if let Some(channel) = self.chat.channels.get_mut(&id) {
            channel.active_at = now;
            if channel.archived {
                self.update_channel(id, |thread| thread.archived = false);
            }
        }
    }

    /// A thread under `parent`, to be adjusted and then opened.
    pub fn draft_thread(&mut self, parent: Id, name: &str, owner: Id) -> Channel {
        Channel {
            guild: self.chat.channels.get(&parent).and_then(|it| it.guild),
            parent: Some(parent),
            owner: Some(owner),
            members: [owner].into(),
            ..self.chat.new_channel(ChannelKind::Thread, name)
        }
    }

    pub fn open_thread(&mut self, thread: Channel) -> Id {
        let id = thread.id;
        self.announce_channel(&thread, "CREATE");
        self.chat.channels.insert(id, thread);
        id
    }

    pub fn archive_idle_threads(&mut self) {
        let now = self.chat.now();
        let channels = self.chat.channels.values();
        let idle: Vec<Id> = channels
            .filter(|it| it.kind == ChannelKind::Thread && !it.archived)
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
