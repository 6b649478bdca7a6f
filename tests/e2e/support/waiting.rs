//! Waiting for a condition.

use std::time::Duration;

use duelbot::internal::sandbox::Sandbox;
use tokio::time::{Instant, timeout};

/// Long enough for an unoptimised bot on a busy machine. Only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// A condition on something outside the sandbox is checked this often.
const GLANCE: Duration = Duration::from_millis(100);

/// Waits until `look` finds something, and panics with `what` if it never does.
pub async fn eventually<T>(
    discord: &Sandbox,
    what: &str,
    mut look: impl FnMut() -> Option<T>,
) -> T {
    let deadline = Instant::now() + PATIENCE;
    let mut changes = discord.changes();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        drop(timeout(GLANCE, changes.changed()).await);
    }
}
