//! What happens to a seek as time passes: it searches more widely, misses its confirmation, expires,
//! and is deleted in the end.

use sqlx::Connection as _;

use super::admission::is_still_admitted;
use super::leaving::{end, leave, return_to_waiting};
use super::pairing::{Trigger, ask_to_confirm, search_for_opponent};
use crate::clock::{Span, Time};
use crate::ids::SeekId;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::queue::seeks::{self, Seek, SeekState};
use crate::store::{Connection, uptime};

/// How many seeks one transaction handles. A move may have to wait for all of them.
const BATCH: u16 = 10;

/// Handles one batch of the seeks that are due, and returns how many there were.
pub async fn handle_due_seeks(service: &Service) -> Result<usize> {
    let (mut tx, now) = (service.db.read().await?, service.now());
    let mut due = seeks::due(&mut tx, now, BATCH).await?;
    if !service.has_queue {
        due.extend(seeks::open(&mut tx, BATCH).await?);
    }
    drop(tx);
    if due.is_empty() {
        return Ok(0);
    }

    let mut tx = service.db.write().await?;
    for &id in &due {
        handle_or_drop(service, &mut tx, id, now).await?;
    }
    service.commit(tx).await?;
    Ok(due.len())
}

/// A seek that cannot be handled is reported and dropped, so that it does not hold up the others.
async fn handle_or_drop(
    service: &Service,
    db: &mut Connection,
    id: SeekId,
    now: Time,
) -> Result<()> {
    let mut attempt = db.begin().await?;
    match handle_due_seek(service, &mut attempt, id, now).await {
        Ok(()) => attempt.commit().await?,
        Err(error) if error.is_storage() => return Err(error),
        Err(error) => {
            tracing::error!(seek = %id, "a request is dropped from the queue: {error}");
            attempt.rollback().await?;
            drop_seek(db, id, now).await?;
        }
    }
    Ok(())
}

/// The seeker is told, unless it is their own seek that cannot be read.
async fn drop_seek(db: &mut Connection, id: SeekId, now: Time) -> Result<()> {
    match seeks::find(db, id).await {
        Ok(Some(seek)) if seek.state.is_open() => end(db, seek, SeekState::Removed, now).await,
        Err(error) if error.may_pass() => Err(error.into()),
        Ok(_) | Err(_) => Ok(seeks::delete(db, id).await?),
    }
}

async fn handle_due_seek(
    service: &Service,
    db: &mut Connection,
    id: SeekId,
    now: Time,
) -> Result<()> {
    // An earlier seek of the batch, or a player, may have changed this one.
    let Some(seek) = seeks::find(db, id).await? else {
        return Ok(());
    };
    if !service.has_queue && seek.state.is_open() {
        leave(db, seek, SeekState::Removed, now).await
    } else if seek.due_at > now {
        Ok(())
    } else if seek.state == SeekState::Waiting {
        search_or_expire(service, db, seek, now).await
    } else if seek.state.is_confirming() {
        end_confirmation(db, seek, now).await
    } else {
        Ok(seeks::delete(db, id).await?)
    }
}

async fn search_or_expire(
    service: &Service,
    db: &mut Connection,
    mut seek: Seek,
    now: Time,
) -> Result<()> {
    let life = seek.terms.pace.invitation_life();
    seek.expires_at = seek.made_at + life + downtime_since(db, seek.made_at).await?;
    if seek.expires_at <= now {
        leave(db, seek, SeekState::Expired, now).await
    } else if is_still_admitted(service, db, &seek, now).await? {
        seeks::update(db, &seek).await?;
        search_for_opponent(service, db, seek, Trigger::Scheduler, now).await
    } else {
        leave(db, seek, SeekState::Removed, now).await
    }
}

/// The time to confirm is over. Whoever did not confirm leaves the queue, unless the bot was down
/// and so could not have taken their answer.
async fn end_confirmation(db: &mut Connection, seek: Seek, now: Time) -> Result<()> {
    let Some(partner) = seeks::partner_of(db, &seek).await? else {
        return return_to_waiting(db, seek, now).await;
    };
    if downtime_since(db, seek.changed_at).await? > Span::ZERO {
        return ask_to_confirm(db, [seek, partner], Trigger::Scheduler, now).await;
    }
    for seek in [seek, partner] {
        if seek.state == SeekState::Confirmed {
            return_to_waiting(db, seek, now).await?;
        } else {
            end(db, seek, SeekState::Missed, now).await?;
        }
    }
    Ok(())
}

async fn downtime_since(db: &mut Connection, since: Time) -> Result<Span> {
    let outages = uptime::outages_after(db, since).await?;
    let lengths = outages
        .iter()
        .map(|it| it.ended_at - it.began_at.max(since));
    Ok(lengths.fold(Span::ZERO, |sum, length| sum + length))
}
