//! What the bot counts about itself, and the address that serves it with a health check.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Registry, Unit};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

/// In seconds. Discord waits 3 for an acknowledgement.
const ACKNOWLEDGEMENT_BUCKETS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1., 2., 3.];
const LAG_BUCKETS: [f64; 10] = [0.05, 0.1, 0.25, 0.5, 1., 2.5, 10., 60., 600., 3600.];
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Clones count together.
#[derive(Clone, Debug, Default)]
pub struct Metrics(Arc<Instruments>);

#[derive(Debug)]
struct Instruments {
    acknowledgement: Histogram,
    moves: Counter,
    outbox_lag: Histogram,
    discord_errors: Family<ErrorLabels, Counter>,
    connected: Gauge,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct ErrorLabels {
    status: u16,
    code: Option<i64>,
}

impl Default for Instruments {
    fn default() -> Instruments {
        Instruments {
            acknowledgement: Histogram::new(ACKNOWLEDGEMENT_BUCKETS),
            moves: Counter::default(),
            outbox_lag: Histogram::new(LAG_BUCKETS),
            discord_errors: Family::default(),
            connected: Gauge::default(),
        }
    }
}

impl Metrics {
    /// An interaction got its first response that long after it arrived.
    pub fn acknowledged(&self, after: Duration) {
        self.0.acknowledgement.observe(after.as_secs_f64());
    }

    pub fn moved(&self) {
        self.0.moves.inc();
    }

    /// A public message was sent that long after it fell due.
    pub fn outbox_lag(&self, lag: Duration) {
        self.0.outbox_lag.observe(lag.as_secs_f64());
    }

    /// A request failed with that HTTP status, 0 for no answer, and Discord's own code.
    pub fn discord_error(&self, status: u16, code: Option<i64>) {
        let labels = ErrorLabels { status, code };
        self.0.discord_errors.get_or_create(&labels).inc();
    }

    pub fn set_connected(&self, connected: bool) {
        self.0.connected.set(connected.into());
    }

    fn registry(&self) -> Registry {
        let mut registry = Registry::with_prefix("duelbot");
        registry.register_with_unit(
            "acknowledgement",
            "Time from an interaction's arrival to its first response",
            Unit::Seconds,
            self.0.acknowledgement.clone(),
        );
        registry.register("moves", "Moves that people have made", self.0.moves.clone());
        registry.register_with_unit(
            "outbox_lag",
            "Time from a public message falling due to its being sent",
            Unit::Seconds,
            self.0.outbox_lag.clone(),
        );
        registry.register(
            "discord_errors",
            "Failed requests, by HTTP status (0 for no answer) and Discord's code",
            self.0.discord_errors.clone(),
        );
        registry.register(
            "connected",
            "Whether the gateway is connected",
            self.0.connected.clone(),
        );
        registry
    }
}

/// Answers `/health` and `/metrics` until `stop` is cancelled.
pub async fn serve(
    listener: TcpListener,
    metrics: Metrics,
    stop: CancellationToken,
) -> io::Result<()> {
    let routes = Router::new()
        .route("/health", get(health))
        .route("/metrics", get(report))
        .with_state(metrics);
    // Not a graceful shutdown, which a client that never finishes its request could hold up.
    let server = axum::serve(listener, routes).into_future();
    stop.run_until_cancelled(server).await.unwrap_or(Ok(()))
}

async fn health(State(metrics): State<Metrics>) -> (StatusCode, &'static str) {
    match metrics.0.connected.get() {
        0 => (StatusCode::SERVICE_UNAVAILABLE, "not connected\n"),
        _ => (StatusCode::OK, "ok\n"),
    }
}

async fn report(State(metrics): State<Metrics>) -> Result<impl IntoResponse, StatusCode> {
    let mut body = String::new();
    text::encode(&mut body, &metrics.registry()).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], body))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn it_serves_health_and_counts_until_stopped() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let (metrics, stop) = (Metrics::default(), CancellationToken::new());
        let server = tokio::spawn(serve(listener, metrics.clone(), stop.clone()));
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let get = async |path| {
            let request = client.get(format!("http://{address}/{path}"));
            request.send().await.unwrap()
        };

        assert_eq!(get("health").await.status(), 503);
        metrics.set_connected(true);
        assert_eq!(get("health").await.status(), 200);

        metrics.moved();
        metrics.acknowledged(Duration::from_millis(20));
        metrics.outbox_lag(Duration::from_secs(2));
        metrics.discord_error(403, Some(50013));
        let report = get("metrics").await.text().await.unwrap();
        for line in [
            "duelbot_moves_total 1",
            "duelbot_acknowledgement_seconds_bucket{le=\"0.01\"} 0",
            "duelbot_acknowledgement_seconds_bucket{le=\"0.025\"} 1",
            "duelbot_outbox_lag_seconds_sum 2.0",
            "duelbot_discord_errors_total{status=\"403\",code=\"50013\"} 1",
            "duelbot_connected 1",
        ] {
            assert!(report.lines().any(|l| l == line), "{line} in\n{report}");
        }

        stop.cancel();
        server.await.unwrap().unwrap();
    }
}
