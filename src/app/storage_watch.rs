//! Watches the database while the bot runs: keeps `/health` true, and saves a deleted database.

use std::path::PathBuf;
use std::time::Duration;

use tokio::time::{MissedTickBehavior, interval, sleep};
use tokio_util::sync::CancellationToken;

use crate::metrics::Metrics;
use crate::store::{Database, StorageFault};

const CHECK_INTERVAL: Duration = Duration::from_secs(2);
const RESCUE_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
#[error(
    "the database was deleted, moved or replaced while the bot was running, and all that it held \
     was saved. To go on with those games, run `duelbot restore {0}`. To start without them, \
     delete that file.",
    copy.display()
)]
pub struct DatabaseDeleted {
    pub copy: PathBuf,
}

/// Runs until it is stopped, or until it has saved a deleted database.
pub async fn run(
    database: &Database,
    metrics: &Metrics,
    stop: &CancellationToken,
) -> anyhow::Result<()> {
    let watch = watch_until_deleted(database, metrics);
    match stop.run_until_cancelled(watch).await {
        Some(()) => Err(rescue(database, stop).await),
        None => Ok(()),
    }
}

/// Saves a deleted database, and returns the error with which the bot ends.
///
/// The data lives only as long as this process, so it keeps trying until it is stopped. A copy in
/// the temporary folder is not enough: systemd and Docker empty that folder when the bot ends.
pub async fn rescue(database: &Database, stop: &CancellationToken) -> anyhow::Error {
    let mut stopgap = None;
    loop {
        let error = match database.rescue().await {
            Ok(copy) => {
                if let Some(stopgap) = stopgap {
                    std::fs::remove_file(stopgap).ok();
                }
                return DatabaseDeleted { copy }.into();
            }
            Err(error) => error,
        };
        tracing::error!("cannot save the deleted database yet; do not stop the bot: {error:#}");
        if stopgap.is_none() {
            stopgap = rescue_to_temporary_folder(database).await;
        }
        if stop.is_cancelled() {
            return match stopgap {
                Some(copy) => DatabaseDeleted { copy }.into(),
                None => error.context("the database was deleted, and could not be saved"),
            };
        }
        stop.run_until_cancelled(sleep(RESCUE_INTERVAL)).await;
    }
}

async fn rescue_to_temporary_folder(database: &Database) -> Option<PathBuf> {
    let saved = database.rescue_to_temporary_folder().await;
    match &saved {
        Ok(copy) => tracing::error!("meanwhile, it is saved as {}", copy.display()),
        Err(error) => tracing::error!("{error:#}"),
    }
    saved.ok()
}

async fn watch_until_deleted(database: &Database, metrics: &Metrics) {
    let mut reports = database.reported_faults();
    let mut checks = interval(CHECK_INTERVAL);
    checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut present = None;
    while present != Some(StorageFault::Deleted) {
        let (found, was_reported) = tokio::select! {
            Ok(fault) = reports.recv() => (Some(fault), true),
            _ = checks.tick() => (check(database, present).await, false),
        };
        // A check that finds the same fault as before is not a new failure.
        if let Some(fault) = found.filter(|_| was_reported || found != present) {
            metrics.count_storage_fault(fault.label());
        }
        // Damage does not heal, even though writes to other pages succeed.
        let stays_corrupt =
            present == Some(StorageFault::Corrupt) && found != Some(StorageFault::Deleted);
        if found != present && !stays_corrupt {
            match found {
                Some(fault) => tracing::error!("the database cannot be used: {fault}"),
                None => tracing::info!("the database can be used again"),
            }
            present = found;
            metrics.set_storage_fault(found.map(StorageFault::label));
        }
    }
}

async fn check(database: &Database, present: Option<StorageFault>) -> Option<StorageFault> {
    if database.is_deleted() {
        return Some(StorageFault::Deleted);
    }
    if present == Some(StorageFault::Corrupt) {
        return present;
    }
    if let Some(fault) = database.test_disk().await {
        return Some(fault);
    }
    // A healthy database is spared the test, which would wear out a memory card.
    present?;
    database.test_writing().await.err()?.fault()
}
