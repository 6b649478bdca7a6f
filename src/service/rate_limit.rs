//! Limits how often something may be done. The counts are kept in memory, as the periods are short.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use crate::clock::{Span, Time};

/// Allows each key `limit` uses in the `period` that begins with its first.
pub struct RateLimit<K> {
    pub limit: u32,
    pub period: Span,
    windows: Mutex<HashMap<K, Window>>,
}

struct Window {
    ends_at: Time,
    uses: u32,
}

impl<K: Eq + Hash> RateLimit<K> {
    pub fn new(limit: u32, period: Span) -> RateLimit<K> {
        RateLimit {
            limit,
            period,
            windows: Mutex::default(),
        }
    }

    /// Whether the key has had all of its uses. It counts none.
    pub fn is_used_up(&self, key: &K, now: Time) -> bool {
        let windows = self.windows.lock().unwrap_or_else(PoisonError::into_inner);
        let is_full = |window: &Window| now < window.ends_at && window.uses >= self.limit;
        windows.get(key).is_some_and(is_full)
    }

    /// Counts one use, and says whether it is within the limit.
    pub fn allows(&self, key: K, now: Time) -> bool {
        let mut windows = self.windows.lock().unwrap_or_else(PoisonError::into_inner);
        windows.retain(|_, window| now < window.ends_at);
        let window = windows.entry(key).or_insert(Window {
            ends_at: now + self.period,
            uses: 0,
        });
        window.uses = window.uses.saturating_add(1);
        window.uses <= self.limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_has_its_own_uses_which_come_back_after_the_period() {
        let limit = RateLimit::new(2, Span(60));
        let uses = [("a", 0), ("a", 1), ("a", 59), ("b", 59), ("a", 60)];
        let allowed = uses.map(|(key, second)| limit.allows(key, Time(second)));
        assert_eq!(allowed, [true, true, false, true, true]);
    }
}
