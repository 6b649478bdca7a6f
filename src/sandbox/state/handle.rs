//! The handle through which the servers and the tests share one state.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::sandbox_state::SandboxState;

/// A running sandbox. Clones are handles to the same one.
#[derive(Clone)]
pub struct Sandbox {
    state: Arc<Mutex<SandboxState>>,
    changed: watch::Sender<()>,
    pub(crate) stop: CancellationToken,
    pub(crate) tasks: TaskTracker,
}

impl Sandbox {
    pub(crate) fn new(state: SandboxState) -> Self {
        Self {
            state: Arc::new(Mutex::new(state)),
            changed: watch::Sender::new(()),
            stop: CancellationToken::new(),
            tasks: TaskTracker::new(),
        }
    }

    /// The address of the page, which is also the bot's `DISCORD_API_URL`.
    pub fn url(&self) -> String {
        self.lock().url()
    }

    /// Wakes its holder whenever anything in the sandbox has changed.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, SandboxState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state, and wakes whoever waits for a change.
    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut SandboxState) -> T) -> T {
        let outcome = change(&mut self.lock());
        self.changed.send_replace(());
        outcome
    }

    pub(crate) async fn until(&self, holds: impl Fn(&SandboxState) -> bool) {
        let mut changes = self.changes();
        while !holds(&self.lock()) && changes.changed().await.is_ok() {}
    }
}
