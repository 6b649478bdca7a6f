//! The bot's gateway sessions, one per shard, with the events that a resume replays.

use std::collections::{BTreeMap, VecDeque};

use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use crate::sandbox::model::Id;

pub const NO_INTENT: u64 = 0;
pub const GUILDS_INTENT: u64 = 1;
pub const MESSAGES_INTENT: u64 = 1 << 9;

const REPLAYED_EVENTS: usize = 200;

/// A way for the gateway to lose the bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Disconnection {
    /// A close frame with this code.
    Close(u16),
    /// The connection ends without a close frame.
    Reset,
    /// The gateway asks the bot to reconnect and resume.
    Reconnect,
    /// The session is void, so the bot must identify afresh.
    InvalidSession,
}

/// What a connection is told to do next.
pub enum Outgoing {
    Frame(String),
    End(Disconnection),
}

/// The sending end of one WebSocket.
pub type Connection = UnboundedSender<Outgoing>;

pub struct Session {
    pub id: Id,
    pub shard: u64,
    pub shards: u64,
    pub intents: u64,
    connection: Option<Connection>,
    sequence: u64,
    sent: VecDeque<(u64, String)>,
}

#[derive(Default)]
pub struct Sessions {
    /// How many shards `GET /gateway/bot` advises beyond the first.
    pub extra_shards: u64,
    by_shard: BTreeMap<u64, Session>,
}

impl Session {
    pub fn new(id: Id, [shard, shards]: [u64; 2], intents: u64, connection: Connection) -> Self {
        Self {
            id,
            shard,
            shards,
            intents,
            connection: Some(connection),
            sequence: 0,
            sent: VecDeque::new(),
        }
    }

    /// Direct messages, which have no server, arrive on shard 0.
    pub fn serves(&self, guild: Option<Id>) -> bool {
        guild.map_or(0, |guild| guild.shard(self.shards)) == self.shard
    }

    pub fn dispatch(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let frame = json!({ "op": 0, "s": self.sequence, "t": name, "d": data }).to_string();
        self.send(Outgoing::Frame(frame.clone()));
        if self.sent.len() == REPLAYED_EVENTS {
            self.sent.pop_front();
        }
        self.sent.push_back((self.sequence, frame));
    }

    fn send(&self, outgoing: Outgoing) {
        if let Some(connection) = &self.connection {
            // A connection that has just ended misses this, as it would on Discord.
            drop(connection.send(outgoing));
        }
    }
}

impl Sessions {
    pub fn open(&mut self, session: Session) {
        self.by_shard.retain(|_, old| old.shards == session.shards);
        self.by_shard.insert(session.shard, session);
    }

    /// Replays what followed `sequence`, and tells whether the session was known.
    pub fn resume(&mut self, id: Id, sequence: u64, connection: Connection) -> bool {
        let Some(session) = self.by_shard.values_mut().find(|it| it.id == id) else {
            return false;
        };
        session.connection = Some(connection);
        for (_, frame) in session.sent.iter().filter(|(sent, _)| *sent > sequence) {
            session.send(Outgoing::Frame(frame.clone()));
        }
        session.dispatch("RESUMED", &json!({}));
        true
    }

    pub fn dispatch(&mut self, guild: Option<Id>, intent: u64, name: &str, data: &Value) {
        for session in self.by_shard.values_mut() {
            if session.serves(guild) && session.intents & intent == intent {
                session.dispatch(name, data);
            }
        }
    }

    pub fn is_connected(&self, guild: Option<Id>) -> bool {
        let mut sessions = self.by_shard.values();
        sessions.any(|session| session.serves(guild) && session.connection.is_some())
    }

    pub fn connected(&self) -> usize {
        let sessions = self.by_shard.values();
        sessions
            .filter(|session| session.connection.is_some())
            .count()
    }

    pub fn forget_connection(&mut self, connection: &Connection) {
        for session in self.by_shard.values_mut() {
            session
                .connection
                .take_if(|own| own.same_channel(connection));
        }
    }

    pub fn disconnect(&mut self, how: Disconnection) {
        for session in self.by_shard.values_mut() {
            session.send(Outgoing::End(how));
            session.connection = None;
        }
        if how == Disconnection::InvalidSession {
            self.by_shard.clear();
        }
    }
}
