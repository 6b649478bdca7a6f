//! Failures of the gateway, its limits, and events of any shape.

use serde_json::Value;

use crate::sandbox::model::Id;
use crate::sandbox::state::{Disconnection, NO_INTENT, Sandbox};

impl Sandbox {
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
        self.lock().admission.refusing = refusing;
    }

    pub fn connections_turned_away(&self) -> usize {
        self.lock().admission.turned_away
    }

    /// While `stalling`, the gateway accepts new connections but never answers their upgrade,
    /// not even after this is switched off again.
    pub fn stall_gateway(&self, stalling: bool) {
        self.lock().admission.stalling = stalling;
    }

    pub fn connections_stalled(&self) -> usize {
        self.lock().admission.stalled
    }

    /// Answers every Identify with `refusal`, until this is called with `None`.
    pub fn refuse_identify(&self, refusal: Option<Disconnection>) {
        self.lock().admission.identify_refusal = refusal;
    }

    /// How often the bot has sent Identify, refused or not.
    pub fn identifies(&self) -> usize {
        self.lock().admission.identifies
    }

    /// Sets what is left of `session_start_limit`, which resets 24 hours later by the sandbox's
    /// clock. An Identify past the limit is a violation.
    pub fn set_session_starts_left(&self, left: usize) {
        let mut state = self.lock();
        let now = state.chat.now();
        state.admission.set_starts_left(left, now);
    }

    /// Sends any event, however malformed, to the shard of a server or else to shard 0.
    pub fn send_event(&self, guild: Option<Id>, name: &str, data: &Value) {
        self.change(|state| state.sessions.dispatch(guild, NO_INTENT, name, data));
    }

    /// Sets how many shards the bot is advised to start.
    pub fn advise_shards(&self, shards: u64) {
        self.lock().sessions.extra_shards = shards.saturating_sub(1);
    }
}
