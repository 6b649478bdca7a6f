//! Finds the times during which the bot could not hear its players, so that clocks get them back.
//!
//! While it is connected, the bot stores the time every half minute: its heartbeat. A gap in the
//! heartbeat is stored as an outage, and each game's deadline moves by it when the game is loaded.

use super::context::Service;
use super::error::Result;
use crate::clock::{Outage, Span, Time};
use crate::store::{Connection, uptime};

const HEARTBEAT: Span = Span(30);
/// A longer gap between two beats means that the process was frozen, or could not write.
const LONGEST_GAP: Span = Span(90);
/// With an older heartbeat there may be an outage that has not been stored yet.
const FRESH_HEARTBEAT: Span = Span::minutes(1);

/// Beats if it is time to, and returns the time of the latest beat. `last_beat` is none after a
/// start or a reconnection, when even the shortest gap is an outage.
pub async fn keep_heartbeat(service: &Service, last_beat: Option<Time>) -> Result<Time> {
    let real_now = service.clock.real_now();
    if let Some(recent) = last_beat.filter(|&beat| (beat..beat + HEARTBEAT).contains(&real_now)) {
        return Ok(recent);
    }
    let tolerated = last_beat.map_or(Span::ZERO, |_| LONGEST_GAP);
    let mut tx = service.db.write().await?;
    store_gap(service, &mut tx, tolerated).await?;
    uptime::beat(&mut tx, real_now).await?;
    tx.commit().await?;
    Ok(real_now)
}

/// Stores an outage that the scheduler has not noticed yet. A player can act before its first pass
/// after a restart, and must not be charged for the time that the bot was down.
pub async fn store_unnoticed_outage(service: &Service, db: &mut Connection) -> Result<()> {
    store_gap(service, db, LONGEST_GAP).await
}

/// Whether every outage up to now is known to be stored.
pub async fn has_fresh_heartbeat(service: &Service, db: &mut Connection) -> Result<bool> {
    let is_fresh = |beat| service.clock.real_now() - beat < FRESH_HEARTBEAT;
    Ok(uptime::last_beat(db).await?.is_some_and(is_fresh))
}

/// Stores the time since the last beat as an outage, if it is longer than is tolerated.
async fn store_gap(service: &Service, db: &mut Connection, tolerated: Span) -> Result<()> {
    let (real_now, now) = (service.clock.real_now(), service.now());
    let gap = uptime::last_beat(db).await?.map(|beat| real_now - beat);
    if let Some(gap) = gap.filter(|&gap| gap > tolerated) {
        tracing::info!(seconds = gap.0, "giving an outage back to every clock");
        let (began_at, ended_at) = (now - gap, now);
        uptime::add_outage(db, Outage { began_at, ended_at }).await?;
        uptime::beat(db, real_now).await?;
    }
    Ok(())
}
