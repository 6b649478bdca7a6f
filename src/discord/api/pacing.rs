//! Keeps our requests within Discord's rate limits.
//!
//! serenity's own limiter cannot be pointed at the sandbox, and does not keep to the global limit.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use reqwest::Method;
use serenity::http::RatelimitingBucket;
use tokio::sync::Mutex;

const GLOBAL_LIMIT: usize = 50;
/// A little over Discord's second, as requests do not all take equally long to get there.
const GLOBAL_WINDOW: Duration = Duration::from_millis(1020);

pub type Bucket = (Method, RatelimitingBucket);

#[derive(Default)]
pub struct Pacing {
    window: Mutex<Window>,
    holds: Mutex<Holds>,
}

impl Pacing {
    /// How much longer Discord has asked us to send nothing in this bucket.
    pub async fn time_held(&self, bucket: &Bucket) -> Duration {
        self.holds.lock().await.left(bucket, Instant::now())
    }

    /// Holds back one bucket or, with `None`, all of them.
    pub async fn hold(&self, bucket: Option<Bucket>, length: Duration) {
        self.holds.lock().await.add(bucket, length, Instant::now());
    }

    /// Whether a request is waiting for a place under the global limit.
    pub fn has_queue(&self) -> bool {
        self.window.try_lock().is_err()
    }

    /// Waits, in order of arrival, for a place under the global limit.
    pub async fn admit(&self) {
        let mut window = self.window.lock().await;
        if let Some(opening) = window.opens_at().filter(|&at| at > Instant::now()) {
            tokio::time::sleep_until(opening.into()).await;
        }
        window.record(Instant::now());
    }
}

/// The times at which the latest requests were sent. A token bucket would not do: within one second
/// it can let through a full burst and a second's refill, which is twice the limit.
#[derive(Default)]
struct Window(VecDeque<Instant>);

impl Window {
    fn opens_at(&self) -> Option<Instant> {
        let oldest = self.0.front().filter(|_| self.0.len() == GLOBAL_LIMIT)?;
        Some(*oldest + GLOBAL_WINDOW)
    }

    fn record(&mut self, now: Instant) {
        if self.0.len() == GLOBAL_LIMIT {
            self.0.pop_front();
        }
        self.0.push_back(now);
    }
}

/// The time until which each bucket is held back. The key `None` holds back all of them.
#[derive(Default)]
struct Holds(HashMap<Option<Bucket>, Instant>);

impl Holds {
    fn left(&self, bucket: &Bucket, now: Instant) -> Duration {
        let keys = [None, Some(bucket.clone())];
        let until = keys.iter().filter_map(|key| self.0.get(key)).max();
        until.map_or(Duration::ZERO, |until| until.saturating_duration_since(now))
    }

    fn add(&mut self, bucket: Option<Bucket>, length: Duration, now: Instant) {
        self.0.retain(|_, until| *until > now);
        self.0.insert(bucket, now + length);
    }
}

#[cfg(test)]
mod tests {
    use serenity::all::ChannelId;
    use serenity::http::Route;

    use super::*;

    fn posts_in(channel: u64) -> Bucket {
        let channel_id = ChannelId::new(channel);
        let route = Route::ChannelMessages { channel_id };
        (Method::POST, route.ratelimiting_bucket())
    }

    #[test]
    fn no_second_holds_more_than_fifty_requests() {
        let (mut window, mut now, mut times) = (Window::default(), Instant::now(), Vec::new());
        for _ in 0..200 {
            now = window.opens_at().unwrap_or(now).max(now);
            window.record(now);
            times.push(now);
        }
        let second = Duration::from_secs(1);
        assert!(times.windows(51).all(|run| run[50] - run[0] > second));
        assert!(times[199] - times[0] < 4 * second);
    }

    #[tokio::test]
    async fn there_is_a_queue_only_while_a_request_waits() {
        let pacing = Pacing::default();
        pacing.admit().await;
        assert!(!pacing.has_queue());

        let far_off = Instant::now() + 60 * GLOBAL_WINDOW;
        pacing.window.lock().await.0 = vec![far_off; GLOBAL_LIMIT].into();
        let mut waiting = Box::pin(pacing.admit());
        assert!(futures_util::poll!(&mut waiting).is_pending());
        assert!(pacing.has_queue());

        drop(waiting);
        assert!(!pacing.has_queue());
    }

    #[test]
    fn a_hold_delays_its_own_bucket_and_a_global_one_delays_all() {
        let (mut holds, now, wait) = (Holds::default(), Instant::now(), Duration::from_secs(2));
        holds.add(Some(posts_in(1)), wait, now);
        assert_eq!(holds.left(&posts_in(1), now), wait);
        assert_eq!(holds.left(&posts_in(2), now), Duration::ZERO);

        holds.add(None, wait, now);
        assert_eq!(holds.left(&posts_in(2), now), wait);
        assert_eq!(holds.left(&posts_in(1), now + 2 * wait), Duration::ZERO);
    }
}
