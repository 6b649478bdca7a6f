//! Spaces out the Identify requests with which shards start new sessions. Discord allows only so many
//! in a day, and resets the token of a bot that uses them up.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serenity::all::SessionStartLimit;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep};

use super::waits::GatewayWaits;
use crate::discord::api::{Api, Failure};

/// The day's last Identify is never used, as reaching the limit is what resets the token.
const RESERVE: u64 = 1;

/// All shards share one.
pub struct IdentifyLimit {
    waits: GatewayWaits,
    last_sent: Mutex<Option<Instant>>,
    refusals_in_a_row: AtomicU32,
}

/// The right to send one Identify. No other shard gets one while it is held.
pub struct Permit<'a> {
    pub gateway_url: String,
    last_sent: MutexGuard<'a, Option<Instant>>,
}

impl Permit<'_> {
    pub fn spend(mut self) {
        *self.last_sent = Some(Instant::now());
    }
}

impl IdentifyLimit {
    pub fn new(waits: GatewayWaits) -> IdentifyLimit {
        IdentifyLimit {
            waits,
            last_sent: Mutex::default(),
            refusals_in_a_row: AtomicU32::default(),
        }
    }

    pub async fn permit(&self, api: &Api) -> Result<Permit<'_>, Failure> {
        let last_sent = self.last_sent.lock().await;
        let since_last = || last_sent.map(|sent| sent.elapsed());
        if let Some(elapsed) = since_last() {
            sleep(self.spacing().saturating_sub(elapsed)).await;
        }
        loop {
            let gateway = api.gateway().await?;
            let limit = &gateway.session_start_limit;
            let wait = wait_for_daily_limit(limit, since_last());
            if wait.is_zero() {
                let gateway_url = gateway.url;
                return Ok(Permit {
                    gateway_url,
                    last_sent,
                });
            }
            tracing::error!(
                "only {} of the day's {} session starts are left, and Discord resets the token of \
                 a bot that uses them up; waiting {} s before starting another",
                limit.remaining,
                limit.total,
                wait.as_secs()
            );
            let waits = &self.waits;
            sleep(wait.clamp(waits.between_identifies, waits.longest_between_identifies)).await;
        }
    }

    pub fn note_accepted(&self) {
        self.refusals_in_a_row.store(0, Relaxed);
    }

    /// Returns how long the next Identify must wait.
    pub fn note_refused(&self) -> Duration {
        self.refusals_in_a_row.fetch_add(1, Relaxed);
        self.spacing()
    }

    fn spacing(&self) -> Duration {
        let refusals = self.refusals_in_a_row.load(Relaxed);
        self.waits.before_identifying(refusals)
    }
}

/// The last tenth of the day's session starts is spread over the time until the limit resets. That
/// matters when Discord accepts each session and then ends it at once.
fn wait_for_daily_limit(limit: &SessionStartLimit, since_last: Option<Duration>) -> Duration {
    let until_reset = Duration::from_millis(limit.reset_after.max(1));
    match since_last {
        _ if limit.remaining <= RESERVE => until_reset,
        Some(elapsed) if limit.remaining < limit.total / 10 => {
            let share = until_reset.div_f64(limit.remaining as f64);
            share.saturating_sub(elapsed)
        }
        _ => Duration::ZERO,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn wait(remaining: u64, since_last: Option<Duration>) -> Duration {
        let limit = json!({
            "remaining": remaining, "total": 1000, "reset_after": 36_000_000, "max_concurrency": 1,
        });
        wait_for_daily_limit(&serde_json::from_value(limit).unwrap(), since_last)
    }

    #[test]
    fn the_last_session_starts_are_spread_out_and_the_very_last_is_kept() {
        let (just_now, hour) = (Some(Duration::ZERO), Duration::from_hours(1));
        assert_eq!(wait(500, just_now), Duration::ZERO);
        assert_eq!(wait(10, just_now), hour);
        assert_eq!(wait(10, Some(hour)), Duration::ZERO);
        assert_eq!(wait(10, None), Duration::ZERO);
        assert_eq!(wait(1, None), 10 * hour);
        assert_eq!(wait(0, Some(hour)), 10 * hour);
    }
}
