//! Failures of the bot's REST requests.

use crate::sandbox::state::{Fault, Lag, Request, Sandbox};

impl Sandbox {
    /// Makes the next `times` requests that fit the pattern fail; see [`Request::matches`].
    pub fn fail(&self, pattern: &str, fault: Fault, times: usize) {
        self.lock().faults.inject(pattern, fault, times);
    }

    /// Refuses every request that fits the pattern, until [`Sandbox::clear_faults`].
    pub fn refuse(&self, pattern: &str, status: u16, code: u32) {
        self.fail(pattern, Fault::Refuse { status, code }, usize::MAX);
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
}
