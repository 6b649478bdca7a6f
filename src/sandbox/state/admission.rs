//! Whether the gateway lets the bot in: the WebSocket's upgrade, Identify, and the daily limit.

use super::sessions::Disconnection;

pub const SESSION_STARTS_A_DAY: usize = 1000;
const DAY_SECONDS: i64 = 24 * 3600;

/// How the gateway treats new connections, and what it has counted.
#[derive(Default)]
pub struct Admission {
    /// While set, an upgrade is answered with 503.
    pub refusing: bool,
    pub turned_away: usize,
    /// While set, an upgrade is never answered.
    pub stalling: bool,
    pub stalled: usize,
    /// While set, every Identify is answered in this way.
    pub identify_refusal: Option<Disconnection>,
    /// Every Identify so far, refused or not.
    pub identifies: usize,
    session_starts: usize,
    /// When `session_starts` goes back to 0, by the sandbox's clock.
    resets_at: i64,
}

impl Admission {
    /// How many session starts are left, and in how many seconds the limit resets.
    pub fn limit(&mut self, now: i64) -> (usize, i64) {
        if now >= self.resets_at {
            (self.session_starts, self.resets_at) = (0, now + DAY_SECONDS);
        }
        (
            SESSION_STARTS_A_DAY.saturating_sub(self.session_starts),
            self.resets_at - now,
        )
    }

    pub fn set_starts_left(&mut self, left: usize, now: i64) {
        self.session_starts = SESSION_STARTS_A_DAY.saturating_sub(left);
        self.resets_at = now + DAY_SECONDS;
    }

    /// Counts an Identify, and tells whether it was within the limit.
    pub fn count_identify(&mut self, now: i64) -> bool {
        let (left, _) = self.limit(now);
        self.identifies += 1;
        self.session_starts += 1;
        left > 0
    }
}
