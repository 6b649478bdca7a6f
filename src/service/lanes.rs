//! Lets work on one subject go one at a time, and work on different subjects side by side.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::{Mutex as Lane, OwnedMutexGuard};

/// A queue for each key. It exists only while someone is in it.
pub struct Lanes<K>(Mutex<HashMap<K, Weak<Lane<()>>>>);

impl<K> Default for Lanes<K> {
    fn default() -> Lanes<K> {
        Lanes(Mutex::default())
    }
}

impl<K: Eq + Hash> Lanes<K> {
    /// Waits to be the first in that key's lane, and stays the first until the result is dropped.
    pub async fn enter(&self, key: K) -> OwnedMutexGuard<()> {
        self.lane_of(key).lock_owned().await
    }

    /// How many lanes have someone in them.
    pub fn count(&self) -> usize {
        self.busy().len()
    }

    fn lane_of(&self, key: K) -> Arc<Lane<()>> {
        let mut lanes = self.busy();
        let lane = lanes.get(&key).and_then(Weak::upgrade).unwrap_or_default();
        lanes.insert(key, Arc::downgrade(&lane));
        lane
    }

    fn busy(&self) -> MutexGuard<'_, HashMap<K, Weak<Lane<()>>>> {
        let mut lanes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        lanes.retain(|_, lane| lane.strong_count() > 0);
        lanes
    }
}
