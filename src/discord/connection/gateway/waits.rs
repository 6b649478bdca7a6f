//! How long the gateway's client waits for things.

use std::time::Duration;

/// The defaults suit Discord. Tests shorten them.
#[derive(Clone, Copy, Debug)]
pub struct GatewayWaits {
    /// For the gateway to open a connection, to start a session, or to acknowledge a heartbeat.
    pub answer: Duration,
    /// Before connecting again. It doubles with each failure in a row.
    pub first_reconnect: Duration,
    pub longest_reconnect: Duration,
    /// Between two Identify requests. It doubles with each refusal in a row.
    pub between_identifies: Duration,
    pub longest_between_identifies: Duration,
}

impl Default for GatewayWaits {
    fn default() -> GatewayWaits {
        GatewayWaits {
            answer: Duration::from_secs(15),
            first_reconnect: Duration::from_secs(1),
            longest_reconnect: Duration::from_secs(30),
            // Discord allows one in five seconds, and 1,000 a day.
            between_identifies: Duration::from_secs(5),
            longest_between_identifies: Duration::from_mins(5),
        }
    }
}

impl GatewayWaits {
    pub(super) fn before_reconnecting(&self, failures: u32) -> Duration {
        doubled(self.first_reconnect, failures).min(self.longest_reconnect)
    }

    pub(super) fn before_identifying(&self, refusals: u32) -> Duration {
        doubled(self.between_identifies, refusals).min(self.longest_between_identifies)
    }
}

fn doubled(wait: Duration, times: u32) -> Duration {
    wait.saturating_mul(2_u32.saturating_pow(times))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_refusals_uses_under_a_third_of_the_days_identifies() {
        let waits = GatewayWaits::default();
        let a_third: Duration = (0..333).map(|n| waits.before_identifying(n)).sum();
        assert!(a_third > Duration::from_hours(24));
    }

    #[test]
    fn a_gateway_that_works_again_is_reached_within_90_seconds() {
        let waits = GatewayWaits::default();
        let worst = waits.answer + waits.before_reconnecting(u32::MAX) + waits.between_identifies;
        assert!(worst < Duration::from_secs(90));
    }
}
