//! Finds the times during which the bot could not take moves, so that every clock gets them back.
//!
//! While it is working, the bot stores the time every half minute: its heartbeat. After any
//! interruption, all the time since the last beat is stored as an outage. Each game's deadline moves
//! by that when the game is next loaded.

use std::sync::{MutexGuard, PoisonError};

use super::context::Service;
use super::error::Result;
use crate::clock::{Outage, Span, Time};
use crate::store::{Connection, games, uptime};

const BEAT_INTERVAL: Span = Span(30);
/// A longer gap between two beats is an outage, even if no interruption was noticed.
const LONGEST_GAP: Span = Span(90);
/// The scheduler comes by twice a second. If it stays away for longer than this, the process was
/// frozen or had to wait for the database, and so had the players.
const LONGEST_STALL: Span = Span(10);

/// Notes that the bot cannot take moves just now: it is not connected, or cannot write.
pub fn note_interruption(service: &Service) {
    *last_seen_working(service) = None;
}

/// Notes that the bot is working, stores a beat if one is due, and returns the latest beat's time.
pub async fn keep_heartbeat(service: &Service, last_beat: Option<Time>) -> Result<Time> {
    let real_now = service.clock.real_now();
    let is_recent = |&beat: &Time| (beat..beat + BEAT_INTERVAL).contains(&real_now);
    if let Some(beat) = last_beat.filter(is_recent)
        && !was_interrupted(service)
    {
        *last_seen_working(service) = Some(real_now);
        return Ok(beat);
    }
    let mut tx = service.db.write().await?;
    store_unnoticed_outage(service, &mut tx).await?;
    let beat = service.clock.real_now();
    uptime::beat(&mut tx, beat).await?;
    tx.commit().await?;
    *last_seen_working(service) = Some(beat);
    Ok(beat)
}

/// Stores the time since the last beat as an outage, if it was one. A player's tap can come before
/// the scheduler's first pass after an outage, so it calls this too.
pub async fn store_unnoticed_outage(service: &Service, db: &mut Connection) -> Result<()> {
    let tolerated = if was_interrupted(service) {
        Span::ZERO
    } else {
        LONGEST_GAP
    };
    let (real_now, now) = (service.clock.real_now(), service.now());
    let gap = uptime::last_beat(db).await?.map(|beat| real_now - beat);
    if let Some(gap) = gap.filter(|&gap| gap > tolerated) {
        tracing::info!(seconds = gap.0, "giving an outage back to every clock");
        let (began_at, ended_at) = (now - gap, now);
        uptime::add_outage(db, Outage { began_at, ended_at }).await?;
        uptime::beat(db, real_now).await?;
        // Their boards are counting down to a moment that is now too early.
        games::wake_live(db, now).await?;
    }
    Ok(())
}

fn was_interrupted(service: &Service) -> bool {
    last_seen_working(service).is_none_or(|seen| service.clock.real_now() - seen > LONGEST_STALL)
}

fn last_seen_working(service: &Service) -> MutexGuard<'_, Option<Time>> {
    let time = service.last_seen_working.lock();
    time.unwrap_or_else(PoisonError::into_inner)
}
