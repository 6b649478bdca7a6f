//! The few threads on which the computer thinks, shared fairly among the people who wait for it.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::{Mutex as Lane, Semaphore};

use crate::ai::THINKING_TIME;
use crate::ids::PlayerId;

/// Each holds a search tree, so more would only cost memory.
const MOST_THREADS: usize = 4;
/// However long the queue, a thought gets enough for good play.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(20);

/// People take turns: each has a lane, and only the first job of a lane queues for a thread.
pub struct Thinkers {
    threads: usize,
    free_threads: Arc<Semaphore>,
    lanes: Mutex<HashMap<PlayerId, Weak<Lane<()>>>>,
    askers: Mutex<HashSet<PlayerId>>,
}

/// Stands for a person's one hint or review under way, until it is dropped.
pub struct Request<'a> {
    thinkers: &'a Thinkers,
    asker: PlayerId,
}

impl Default for Thinkers {
    /// Leaves one core to the rest of the bot.
    fn default() -> Thinkers {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Thinkers::new((cores - 1).clamp(1, MOST_THREADS))
    }
}

impl Thinkers {
    fn new(threads: usize) -> Thinkers {
        Thinkers {
            threads,
            free_threads: Arc::new(Semaphore::new(threads)),
            lanes: Mutex::default(),
            askers: Mutex::default(),
        }
    }

    /// Runs a job in that person's turn, and tells it how long it may take: so long that everyone
    /// now waiting is answered within the usual time.
    pub async fn think<T: Send + 'static>(
        &self,
        person: PlayerId,
        job: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let lane = self.lane_of(person);
        let _first_in_lane = lane.lock().await;
        let thread = Arc::clone(&self.free_threads).acquire_owned().await?;
        let rounds = self.busy_lanes().len().div_ceil(self.threads);
        let time = (THINKING_TIME / rounds.max(1) as u32).max(SHORTEST_THOUGHT);
        let thought = tokio::task::spawn_blocking(move || {
            // The job keeps its place even if nobody waits for it any more.
            let _thread = thread;
            job(time)
        });
        Ok(thought.await?)
    }

    /// Nothing, if that person has a request under way already.
    pub fn request(&self, asker: PlayerId) -> Option<Request<'_>> {
        let is_first = lock(&self.askers).insert(asker);
        is_first.then(|| Request {
            thinkers: self,
            asker,
        })
    }

    fn lane_of(&self, person: PlayerId) -> Arc<Lane<()>> {
        let mut lanes = self.busy_lanes();
        let lane = lanes.get(&person).and_then(Weak::upgrade);
        let lane = lane.unwrap_or_default();
        lanes.insert(person, Arc::downgrade(&lane));
        lane
    }

    fn busy_lanes(&self) -> MutexGuard<'_, HashMap<PlayerId, Weak<Lane<()>>>> {
        let mut lanes = lock(&self.lanes);
        lanes.retain(|_, lane| lane.strong_count() > 0);
        lanes
    }
}

impl Drop for Request<'_> {
    fn drop(&mut self) {
        lock(&self.thinkers.askers).remove(&self.asker);
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    /// Queues one job for each of these people at once, and returns what ran, in order.
    async fn run(people: &[i64]) -> Vec<(i64, Duration)> {
        let thinkers = Thinkers::new(1);
        let ran = Arc::new(Mutex::new(Vec::new()));
        let held = thinkers.free_threads.acquire().await.unwrap();
        let jobs = people.iter().map(|&person| {
            let ran = Arc::clone(&ran);
            thinkers.think(PlayerId(person), move |time| {
                lock(&ran).push((person, time))
            })
        });
        tokio::join!(biased; join_all(jobs), async { drop(held) });
        lock(&ran).clone()
    }

    #[tokio::test]
    async fn many_jobs_of_one_person_do_not_hold_up_the_others() {
        let ran = run(&[1, 1, 1, 2, 3]).await;

        let order: Vec<i64> = ran.iter().map(|&(person, _)| person).collect();
        assert_eq!(order, [1, 2, 3, 1, 1]);
    }

    #[tokio::test]
    async fn a_queue_shortens_each_thought() {
        assert_eq!(run(&[1]).await[0].1, THINKING_TIME);
        assert_eq!(run(&[1, 2, 3]).await[0].1, THINKING_TIME / 3);
    }

    #[test]
    fn a_person_has_one_request_at_a_time() {
        let thinkers = Thinkers::new(1);
        let first = thinkers.request(PlayerId(1));

        assert!(first.is_some() && thinkers.request(PlayerId(1)).is_none());
        assert!(thinkers.request(PlayerId(1)).is_none());
        assert!(thinkers.request(PlayerId(2)).is_some());
        drop(first);
        assert!(thinkers.request(PlayerId(1)).is_some());
    }
}
