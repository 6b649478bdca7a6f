//! The few threads on which the computer thinks, shared fairly among the people who wait for it.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Context;
use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{Semaphore, oneshot};

use super::lanes::Lanes;
use crate::ai::THINKING_TIME;
use crate::ids::PlayerId;

/// Each thread holds a search tree, so more would only cost memory.
const MOST_THREADS: usize = 4;
/// However long the queue, a search gets enough time for good play.
const SHORTEST_SEARCH: Duration = Duration::from_millis(20);

/// People take turns. Each has a queue of their own, called a lane, and only the first search of each
/// lane waits for a thread. So one person with many games cannot hold up the others.
pub struct SearchQueue {
    /// The allocator keeps a thread's freed memory for that thread. On the runtime's own blocking
    /// threads, each in turn would come to hold a whole tree's worth.
    threads: ThreadPool,
    free_threads: Arc<Semaphore>,
    lanes: Lanes<PlayerId>,
    askers: Mutex<HashSet<PlayerId>>,
}

/// A hint or review under way. Until it is dropped, the same person cannot start another.
pub struct Request<'a> {
    search_queue: &'a SearchQueue,
    asker: PlayerId,
}

impl Default for SearchQueue {
    /// Leaves one core to the rest of the bot.
    fn default() -> SearchQueue {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        SearchQueue::new((cores - 1).clamp(1, MOST_THREADS))
    }
}

impl SearchQueue {
    fn new(threads: usize) -> SearchQueue {
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads)
            .thread_name(|number| format!("search-{number}"))
            // Without a handler a panic would end the program. The job's caller reports it.
            .panic_handler(drop);
        SearchQueue {
            threads: pool.build().expect("the system can start a few threads"),
            free_threads: Arc::new(Semaphore::new(threads)),
            lanes: Lanes::default(),
            askers: Mutex::default(),
        }
    }

    /// Runs a job in that person's turn, and tells it how long it may take. That time shrinks as
    /// the queue grows, so that everyone now waiting is answered within the usual time.
    pub async fn think<T: Send + 'static>(
        &self,
        user: PlayerId,
        job: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let _first_in_lane = self.lanes.enter(user).await;
        let thread = Arc::clone(&self.free_threads).acquire_owned().await?;
        let rounds = self
            .lanes
            .count()
            .div_ceil(self.threads.current_num_threads());
        let time = (THINKING_TIME / rounds.max(1) as u32).max(SHORTEST_SEARCH);
        let (sender, answer) = oneshot::channel();
        self.threads.spawn(move || {
            // The job holds its thread's permit until it ends, even if its caller has gone.
            let _thread = thread;
            sender.send(job(time)).ok();
        });
        answer.await.context("the search panicked")
    }

    /// Begins a hint or review, or returns `None` if that person has one under way already.
    pub fn request(&self, asker: PlayerId) -> Option<Request<'_>> {
        let is_first = lock(&self.askers).insert(asker);
        is_first.then(|| Request {
            search_queue: self,
            asker,
        })
    }
}

impl Drop for Request<'_> {
    fn drop(&mut self) {
        lock(&self.search_queue.askers).remove(&self.asker);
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
        let search_queue = SearchQueue::new(1);
        let ran = Arc::new(Mutex::new(Vec::new()));
        let held = search_queue.free_threads.acquire().await.unwrap();
        let jobs = people.iter().map(|&user| {
            let ran = Arc::clone(&ran);
            search_queue.think(PlayerId(user), move |time| lock(&ran).push((user, time)))
        });
        tokio::join!(biased; join_all(jobs), async { drop(held) });
        lock(&ran).clone()
    }

    #[tokio::test]
    async fn many_jobs_of_one_person_do_not_hold_up_the_others() {
        let ran = run(&[1, 1, 1, 2, 3]).await;

        let order: Vec<i64> = ran.iter().map(|&(user, _)| user).collect();
        assert_eq!(order, [1, 2, 3, 1, 1]);
    }

    #[tokio::test]
    async fn a_queue_shortens_each_search() {
        assert_eq!(run(&[1]).await[0].1, THINKING_TIME);
        assert_eq!(run(&[1, 2, 3]).await[0].1, THINKING_TIME / 3);
    }

    #[tokio::test]
    async fn every_search_runs_on_the_same_thread_even_after_a_panic() {
        let search_queue = SearchQueue::new(1);
        let thread = || search_queue.think(PlayerId(1), |_| std::thread::current().id());
        let first = thread().await.unwrap();

        let failed = search_queue.think(PlayerId(1), |_| panic!("a fault")).await;
        assert_eq!(failed.unwrap_err().to_string(), "the search panicked");
        assert_eq!(thread().await.unwrap(), first);
    }

    #[test]
    fn a_person_has_one_request_at_a_time() {
        let search_queue = SearchQueue::new(1);
        let first = search_queue.request(PlayerId(1));

        assert!(first.is_some() && search_queue.request(PlayerId(1)).is_none());
        assert!(search_queue.request(PlayerId(1)).is_none());
        assert!(search_queue.request(PlayerId(2)).is_some());
        drop(first);
        assert!(search_queue.request(PlayerId(1)).is_some());
    }
}
