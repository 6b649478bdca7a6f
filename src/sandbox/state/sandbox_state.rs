//! Everything that a running sandbox holds.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::Duration;

use serde_json::Value;

use super::admission::Admission;
use super::faults::Faults;
use super::history::HistoryEntry;
use super::lag::Network;
use super::sessions::Sessions;
use crate::sandbox::model::{Chat, Id, Interaction, Message};

const KEPT_HISTORY_ENTRIES: usize = 20_000;

pub struct SandboxState {
    pub chat: Chat,
    pub sessions: Sessions,
    pub admission: Admission,
    pub interactions: BTreeMap<Id, Interaction>,
    /// How long the bot has for its first answer to an interaction.
    pub answer_window: Duration,
    /// The message that each recent nonce made.
    pub nonces: HashMap<String, Message>,
    pub faults: Faults,
    pub network: Option<Network>,
    pub history: VecDeque<HistoryEntry>,
    pub violations: Vec<String>,
    port: u16,
}

impl SandboxState {
    pub fn new(chat: Chat, port: u16) -> Self {
        Self {
            chat,
            sessions: Sessions::default(),
            admission: Admission::default(),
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

    pub fn record(&mut self, entry: HistoryEntry) {
        if self.history.len() == KEPT_HISTORY_ENTRIES {
            self.history.pop_front();
        }
        self.history.push_back(entry);
    }

    pub fn record_violation(&mut self, violation: String) {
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
}
