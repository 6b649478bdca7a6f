//! Keeps our requests within Discord's rate limits.
//!
//! serenity's own limiter cannot be pointed at a stand-in, and does not pace the global limit.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use reqwest::Method;
use serenity::http::RatelimitingBucket;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

const GLOBAL_LIMIT: usize = 50;
/// A little over Discord's second, as requests do not all take equally long to get there.
const GLOBAL_WINDOW: Duration = Duration::from_millis(1020);

pub type Bucket = (Method, RatelimitingBucket);

#[derive(Default)]
pub struct Pacing {
    /// When the latest requests left. A sliding window, since a token bucket would let its rate and
    /// its burst through within one second.
    recent: Mutex<VecDeque<Instant>>,
    /// Until when a bucket is exhausted; `None` stands for all of them.
    holds: Mutex<HashMap<Option<Bucket>, Instant>>,
}

impl Pacing {
    /// How long a request in this bucket must wait before it may even queue.
    pub async fn hold_on(&self, bucket: &Bucket) -> Duration {
        let holds = self.holds.lock().await;
        let until = [None, Some(bucket.clone())]
            .iter()
            .filter_map(|key| holds.get(key))
            .max()
            .copied();
        until.map_or(Duration::ZERO, |until| until - Instant::now())
    }

    pub async fn hold(&self, bucket: Option<Bucket>, length: Duration) {
        let (mut holds, now) = (self.holds.lock().await, Instant::now());
        holds.retain(|_, until| *until > now);
        holds.insert(bucket, now + length);
    }

    /// Waits, in order of arrival, for a place under the global limit.
    pub async fn admit(&self) {
        let mut recent = self.recent.lock().await;
        if let Some(&oldest) = recent.front().filter(|_| recent.len() == GLOBAL_LIMIT) {
            sleep_until(oldest + GLOBAL_WINDOW).await;
            recent.pop_front();
        }
        recent.push_back(Instant::now());
    }
}

#[cfg(test)]
mod tests {
    use serenity::all::ChannelId;
    use serenity::http::Route;

    use super::*;

    fn posts_in(channel: u64) -> Bucket {
        let route = Route::ChannelMessages {
            channel_id: ChannelId::new(channel),
        };
        (Method::POST, route.ratelimiting_bucket())
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_holds_more_than_fifty_requests() {
        let (pacing, mut times) = (Pacing::default(), Vec::new());
        for _ in 0..200 {
            pacing.admit().await;
            times.push(Instant::now());
        }
        assert!(
            times
                .windows(51)
                .all(|run| run[50] - run[0] > Duration::from_secs(1))
        );
        assert!(times[199] - times[0] < Duration::from_secs(4));
    }

    #[tokio::test(start_paused = true)]
    async fn a_hold_delays_its_own_bucket_and_a_global_one_delays_all() {
        let (pacing, two) = (Pacing::default(), Duration::from_secs(2));
        pacing.hold(Some(posts_in(1)), two).await;
        assert_eq!(pacing.hold_on(&posts_in(1)).await, two);
        assert_eq!(pacing.hold_on(&posts_in(2)).await, Duration::ZERO);

        pacing.hold(None, two).await;
        assert_eq!(pacing.hold_on(&posts_in(2)).await, two);
        tokio::time::advance(two * 2).await;
        assert_eq!(pacing.hold_on(&posts_in(1)).await, Duration::ZERO);
    }
}
