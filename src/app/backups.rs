//! Makes a backup whenever the newest one is a day old.

use std::time::Duration;

use anyhow::Context;
use tokio::time::sleep;

use crate::clock::{Clock, Span, Time};
use crate::metrics::Metrics;
use crate::store::Database;
use crate::store::file::DailyBackups;

/// It polls the clock, as one long sleep would not count the time for which a machine is suspended.
const POLL: Duration = Duration::from_millis(500);
/// How soon a failed backup is tried again, and a backup that the host has deleted is noticed.
const LOOK_INTERVAL: Span = Span::hours(1);

/// Never returns. Dropping it abandons a backup that is under way, and leaves no part of it.
pub async fn run(backups: &DailyBackups, database: &Database, clock: &Clock, metrics: &Metrics) {
    let mut newest = None;
    let mut next_look = clock.now();
    loop {
        let now = clock.now();
        // The second test catches a clock that has been set back.
        if now >= next_look || next_look > now + LOOK_INTERVAL {
            next_look = now + LOOK_INTERVAL;
            match back_up_if_due(backups, database, now).await {
                Ok(time) => {
                    newest = Some(time);
                    next_look = next_look.min(time + DailyBackups::INTERVAL);
                }
                Err(error) => {
                    let folder = backups.folder().display();
                    tracing::error!(
                        "the daily backup to {folder} failed, and is tried again in an hour: \
                         {error:#}"
                    );
                    metrics.count_backup_failure();
                    newest = backups.newest(now).ok().flatten().map(|(time, _)| time);
                }
            }
        }
        let seconds = newest.and_then(|time| u64::try_from((now - time).0).ok());
        metrics.set_backup_age(seconds.map(Duration::from_secs));
        sleep(POLL).await;
    }
}

/// Returns the time of the newest backup.
async fn back_up_if_due(
    backups: &DailyBackups,
    database: &Database,
    now: Time,
) -> anyhow::Result<Time> {
    let newest = backups.newest(now).context("cannot read the folder")?;
    if let Some((time, _)) = newest.filter(|&(time, _)| now - time < DailyBackups::INTERVAL) {
        return Ok(time);
    }
    let (path, findings) = backups.make(database, now).await?;
    tracing::info!("backed up {} to {}", findings.contents, path.display());
    for damage in findings.damage {
        tracing::error!("{damage}; an older backup may still hold it whole");
    }
    Ok(now)
}
