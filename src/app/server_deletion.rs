//! Deletes the data of servers some time after they have removed the bot.

use std::time::Duration;

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::clock::Span;
use crate::service::{Service, hosting};

const POLL: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_secs(600);

/// Runs until it is stopped. A deletion that has begun is finished first.
pub async fn run(service: &Service, delay: Span, stop: &CancellationToken) {
    let started_at = service.now();
    let mut wait = POLL;
    while stop.run_until_cancelled(sleep(wait)).await.is_some() {
        wait = POLL;
        match hosting::delete_removed_server(service, delay, started_at).await {
            Ok(Some(server)) => {
                tracing::info!(%server, "deleted the data of a server that removed the bot");
            }
            Ok(None) => {}
            Err(error) => {
                tracing::error!("cannot delete a removed server's data yet: {error}");
                service.report_failure(&error);
                wait = RETRY;
            }
        }
    }
}
