//! What the bot counts about itself, and the address that serves it with a health check.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Registry, Unit};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

/// In seconds. Discord waits 3 for an acknowledgement.
const ACKNOWLEDGEMENT_BUCKETS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1., 2., 3.];
const LAG_BUCKETS: [f64; 10] = [0.05, 0.1, 0.25, 0.5, 1., 2.5, 10., 60., 600., 3600.];
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// All clones share the same counts. To add a metric, give [`Instruments`] a field, write the
/// method that records it, name it in `registry`, and list it in `docs/hosting.md`.
#[derive(Clone, Debug, Default)]
pub struct Metrics(Arc<Instruments>);

#[derive(Debug)]
struct Instruments {
    acknowledgement: Histogram,
    moves: Counter,
    unreadable_events: Counter,
    outbox_lag: Histogram,
    discord_errors: Family<ErrorLabels, Counter>,
    connected: Gauge,
    storage_faults: Family<CauseLabel, Counter>,
    backup_failures: Counter,
    storage: Mutex<StorageState>,
}

#[derive(Clone, Copy, Debug, Default)]
struct StorageState {
    /// Why the database cannot be used at the moment.
    fault: Option<&'static str>,
    backup_age: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct CauseLabel {
    cause: &'static str,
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
            unreadable_events: Counter::default(),
            outbox_lag: Histogram::new(LAG_BUCKETS),
            discord_errors: Family::default(),
            connected: Gauge::default(),
            storage_faults: Family::default(),
            backup_failures: Counter::default(),
            storage: Mutex::default(),
        }
    }
}

impl Metrics {
    /// An interaction got its first response that long after it arrived.
    pub fn acknowledged(&self, after: Duration) {
        self.0.acknowledgement.observe(after.as_secs_f64());
    }

    pub fn unreadable_event(&self) {
        self.0.unreadable_events.inc();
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

    pub fn count_storage_fault(&self, cause: &'static str) {
        let label = CauseLabel { cause };
        self.0.storage_faults.get_or_create(&label).inc();
    }

    /// While there is a cause, `/health` fails and names it.
    pub fn set_storage_fault(&self, cause: Option<&'static str>) {
        self.storage().fault = cause;
    }

    pub fn count_backup_failure(&self) {
        self.0.backup_failures.inc();
    }

    /// The age of the newest daily backup, if there is one.
    pub fn set_backup_age(&self, age: Option<Duration>) {
        self.storage().backup_age = age;
    }

    fn storage(&self) -> MutexGuard<'_, StorageState> {
        let state = self.0.storage.lock();
        state.unwrap_or_else(PoisonError::into_inner)
    }

    fn registry(&self) -> Registry {
        let mut registry = Registry::with_prefix("duelbot");
        self.register_storage(&mut registry);
        registry.register_with_unit(
            "acknowledgement",
            "Time from an interaction's arrival to its first response",
            Unit::Seconds,
            self.0.acknowledgement.clone(),
        );
        registry.register(
            "unreadable_events",
            "Events from Discord that could not be read",
            self.0.unreadable_events.clone(),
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

    fn register_storage(&self, registry: &mut Registry) {
        let state = *self.storage();
        registry.register(
            "storage_ok",
            "Whether the database can be used",
            ConstGauge::new(i64::from(state.fault.is_none())),
        );
        registry.register(
            "storage_faults",
            "Failures of the database, by cause",
            self.0.storage_faults.clone(),
        );
        registry.register(
            "backup_failures",
            "Daily backups that failed",
            self.0.backup_failures.clone(),
        );
        if let Some(age) = state.backup_age {
            registry.register_with_unit(
                "backup_age",
                "Time since the last good daily backup",
                Unit::Seconds,
                ConstGauge::new(age.as_secs_f64()),
            );
        }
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

async fn health(State(metrics): State<Metrics>) -> (StatusCode, String) {
    let problem = match (metrics.storage().fault, metrics.0.connected.get()) {
        (Some(cause), _) => format!("database: {cause}\n"),
        (None, 0) => "not connected\n".to_owned(),
        (None, _) => return (StatusCode::OK, "ok\n".to_owned()),
    };
    (StatusCode::SERVICE_UNAVAILABLE, problem)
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

        metrics.set_storage_fault(Some("full"));
        let health = get("health").await;
        assert_eq!(health.status(), 503);
        assert_eq!(health.text().await.unwrap(), "database: full\n");

        metrics.count_storage_fault("full");
        metrics.count_backup_failure();
        metrics.set_backup_age(Some(Duration::from_secs(90)));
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
            "duelbot_storage_ok 0",
            "duelbot_storage_faults_total{cause=\"full\"} 1",
            "duelbot_backup_failures_total 1",
            "duelbot_backup_age_seconds 90.0",
        ] {
            assert!(report.lines().any(|l| l == line), "{line} in\n{report}");
        }

        stop.cancel();
        server.await.unwrap().unwrap();
    }
}
