//! Everything that outlives a restart: users, servers, channels, messages, commands and the clock.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use axum::body::Bytes;
use chrono::Utc;
use serde::{Deserialize, Serialize};

use super::application::Application;
use super::channel::{Channel, ChannelKind};
use super::commands::Command;
use super::guild::{Guild, Role, User};
use super::id::Id;
use super::message::Message;
use super::permissions::DEFAULT_PERMISSIONS;

/// The only bot token that the sandbox accepts. It is worth nothing anywhere else.
pub const TOKEN: &str = "sandbox.not-a-real.token";

const KEPT_FILE_BYTES: usize = 64 << 20;
const KEPT_MESSAGES: usize = 5000;

/// The state of the chat.
#[derive(Debug, Deserialize, Serialize)]
pub struct Chat {
    #[serde(rename = "cast")]
    pub ids: DefaultIds,
    pub users: BTreeMap<Id, User>,
    pub(crate) guilds: BTreeMap<Id, Guild>,
    pub channels: BTreeMap<Id, Channel>,
    /// Oldest first, since ids grow.
    pub messages: BTreeMap<Id, Message>,
    pub commands: Vec<Command>,
    #[serde(default)]
    pub application: Application,
    /// The bytes of each attachment and emoji.
    #[serde(skip)]
    pub files: BTreeMap<Id, Bytes>,
    #[serde(with = "shared_seconds")]
    pub(crate) seconds_ahead: Arc<AtomicI64>,
    last_id: Id,
}

/// The ids of the users, the server and the channel that every chat begins with.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub struct DefaultIds {
    pub bot: Id,
    pub guild: Id,
    pub channel: Id,
    pub players: [Id; 2],
    pub spectator: Id,
    pub administrator: Id,
}

impl Default for Chat {
    fn default() -> Self {
        let mut chat = Self {
            ids: DefaultIds::default(),
            users: BTreeMap::new(),
            guilds: BTreeMap::new(),
            channels: BTreeMap::new(),
            messages: BTreeMap::new(),
            commands: Vec::new(),
            application: Application::default(),
            files: BTreeMap::new(),
            seconds_ahead: Arc::default(),
            last_id: Id::default(),
        };
        chat.ids.bot = chat.add_user("duelbot", true);
        let people = ["Alice", "Bartek", "Celia", "Darek"].map(|name| chat.add_user(name, false));
        let [first, second, spectator, administrator] = people;
        chat.ids.players = [first, second];
        chat.ids.spectator = spectator;
        chat.ids.administrator = administrator;
        let guild = chat.add_guild("Sandbox");
        chat.ids.guild = guild;
        chat.ids.channel = chat.add_channel(ChannelKind::Text, "duels", Some(guild)).id;
        chat.add_channel(ChannelKind::Text, "general", Some(guild));
        for person in people {
            chat.direct_channel(person);
        }
        chat
    }
}

impl Chat {
    /// The time that the chat and the bot agree on, in seconds since 1970.
    pub fn now(&self) -> i64 {
        Utc::now().timestamp() + self.seconds_ahead.load(Ordering::SeqCst)
    }

    pub fn messages_in(&self, channel: Id) -> impl DoubleEndedIterator<Item = &Message> {
        let messages = self.messages.values();
        messages.filter(move |message| message.channel == channel)
    }

    pub(crate) fn next_id(&mut self) -> Id {
        self.last_id = self.last_id.successor(self.now() * 1000);
        self.last_id
    }

    pub(crate) fn guild_of(&self, channel: &Channel) -> Option<&Guild> {
        self.guilds.get(&channel.guild?)
    }

    pub(crate) fn has_bot(&self, guild: &Guild) -> bool {
        guild.members.contains_key(&self.ids.bot)
    }

    pub(crate) fn shares_a_guild_with_bot(&self, user: Id) -> bool {
        let mut guilds = self.guilds.values();
        guilds.any(|guild| self.has_bot(guild) && guild.members.contains_key(&user))
    }

    /// Adds a user, as a member of every server.
    pub(crate) fn add_user(&mut self, name: &str, bot: bool) -> Id {
        let id = self.next_id();
        let user = User {
            id,
            name: name.to_owned(),
            locale: "en-US".to_owned(),
            bot,
            accepts_direct_messages: true,
            has_installed_app: false,
            quirk: None,
        };
        self.users.insert(id, user);
        for guild in self.guilds.values_mut() {
            guild.members.insert(id, BTreeSet::new());
        }
        id
    }

    /// Adds a server that every user is a member of, owned by the administrator.
    pub(crate) fn add_guild(&mut self, name: &str) -> Id {
        let id = self.next_id();
        let everyone = Role {
            name: "@everyone".to_owned(),
            permissions: DEFAULT_PERMISSIONS,
            ..Role::default()
        };
        let guild = Guild {
            id,
            name: name.to_owned(),
            locale: "en-US".to_owned(),
            owner: self.ids.administrator,
            roles: BTreeMap::from([(id, everyone)]),
            members: self.users.keys().map(|&id| (id, BTreeSet::new())).collect(),
            nicknames: BTreeMap::new(),
            timeouts: BTreeMap::new(),
            commands_open_to_all: false,
            has_commands_without_bot: false,
            banned_in_thread_names: BTreeMap::new(),
            banned_in_messages: BTreeSet::new(),
            upload_filter: None,
        };
        self.guilds.insert(id, guild);
        id
    }

    pub(crate) fn new_channel(&mut self, kind: ChannelKind, name: &str) -> Channel {
        Channel {
            id: self.next_id(),
            kind,
            name: name.to_owned(),
            guild: None,
            parent: None,
            owner: None,
            denied: BTreeMap::new(),
            members: BTreeSet::new(),
            archived: false,
            locked: false,
            auto_archive_minutes: 4320,
            active_at: self.now(),
        }
    }

    pub(crate) fn add_channel(
        &mut self,
        kind: ChannelKind,
        name: &str,
        guild: Option<Id>,
    ) -> &mut Channel {
        let channel = Channel {
            guild,
            ..self.new_channel(kind, name)
        };
        self.channels.entry(channel.id).or_insert(channel)
    }

    /// The user's conversation with the bot, opened if need be.
    pub(crate) fn direct_channel(&mut self, user: Id) -> Id {
        let is_theirs = |it: &&Channel| it.kind == ChannelKind::Direct && it.owner == Some(user);
        if let Some(channel) = self.channels.values().find(is_theirs) {
            return channel.id;
        }
        let channel = self.add_channel(ChannelKind::Direct, "duelbot", None);
        channel.owner = Some(user);
        channel.id
    }

    pub(crate) fn files_in_use(&self) -> BTreeSet<Id> {
        let attachments = self.messages.values().flat_map(|it| &it.attachments);
        let emoji = self.application.emoji.keys().copied();
        attachments.map(|file| file.id).chain(emoji).collect()
    }

    /// Keeps the messages and files within their limits. Public messages with buttons go last,
    /// since a game may still need them.
    pub(crate) fn trim(&mut self) {
        if self.messages.len() > KEPT_MESSAGES {
            let has_public_buttons = |it: &&Message| it.only_for.is_none() && !it.rows.is_empty();
            let oldest = self
                .messages
                .values()
                .min_by_key(has_public_buttons)
                .map(|it| it.id);
            self.messages.retain(|&id, _| Some(id) != oldest);
        }
        let is_full = |files: &BTreeMap<Id, Bytes>| {
            files.values().map(Bytes::len).sum::<usize>() > KEPT_FILE_BYTES
        };
        if is_full(&self.files) {
            let attached = self.files_in_use();
            self.files.retain(|id, _| attached.contains(id));
        }
        let emoji = &self.application.emoji;
        while is_full(&self.files)
            && let Some(&oldest) = self.files.keys().find(|id| !emoji.contains_key(id))
        {
            self.files.remove(&oldest);
        }
    }
}

mod shared_seconds {
    use serde::{Deserializer, Serializer};

    use super::{Arc, AtomicI64, Deserialize, Ordering};

    pub fn serialize<S: Serializer>(seconds: &AtomicI64, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_i64(seconds.load(Ordering::SeqCst))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<AtomicI64>, D::Error> {
        i64::deserialize(from).map(|seconds| Arc::new(seconds.into()))
    }
}
