//! The sandbox's clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use crate::sandbox::state::Sandbox;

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
