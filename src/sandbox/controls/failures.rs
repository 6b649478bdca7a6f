//! Failures of the network and of Discord itself.

use crate::sandbox::state::{Disconnection, Fault, Lag, Request, Sandbox};

impl Sandbox {
    /// Makes the next `times` requests that fit the pattern fail; see [`Request::matches`].
    pub fn fail(&self, pattern: &str, fault: Fault, times: usize) {
        self.lock().faults.inject(pattern, fault, times);
    }

    /// Whether every fault that was injected has happened.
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
