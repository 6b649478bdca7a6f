//! What a seeker does: joining the queue, taking another's seat, confirming and cancelling.

use super::admission::{is_still_admitted, require_admission};
use super::leaving::{leave, remove_player, return_to_waiting};
use super::marks::update_request;
use super::pairing::{Trigger, pair, search_for_opponent, start};
use super::status::{Status, status_of};
use crate::clock::{Span, Time};
use crate::ids::SeekId;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::BoardLocation;
use crate::service::ladder::common_rating;
use crate::service::refusal::QueueRefusal;
use crate::store::queue::blocks;
use crate::store::queue::seeks::{self, NewSeek, Seek, SeekState, Terms};
use crate::store::{Connection, Transaction, players};

/// The same request this soon after it led to a game is taken for a double click.
const DOUBLE_CLICK: Span = Span(10);

/// Puts the caller in the queue, in place of any seek that they have, and pairs them if it can.
pub async fn join(
    service: &Service,
    caller: &Caller,
    terms: Terms,
    board: BoardLocation,
) -> Result<Status> {
    let (mut tx, now, player) = (service.db.write().await?, service.now(), caller.user.id);
    if let Some(latest) = seeks::latest_of(&mut tx, player).await?
        && (latest.terms, latest.board) == (terms, board)
    {
        let is_recent = now - latest.changed_at < DOUBLE_CLICK;
        match status_of(&mut tx, player, now).await? {
            Status::Outside => {}
            Status::Playing(_) if !is_recent => {}
            unchanged => return Ok(unchanged),
        }
    }
    require_admission(service, &mut tx, caller).await?;
    remove_player(&mut tx, player, now).await?;
    players::register_across_servers(&mut tx, &caller.user).await?;
    let new = NewSeek {
        player,
        board,
        terms,
        rating: common_rating(&mut tx, player, now).await?.round() as i32,
        made_at: now,
        expires_at: now + terms.pace.invitation_life(),
    };
    let seek = seeks::insert(&mut tx, new).await?;
    search_for_opponent(service, &mut tx, seek, Trigger::Player(player), now).await?;
    commit_with_status(service, tx, caller).await
}

/// Pairs the caller with another seeker, on that one's terms and whatever their ratings.
pub async fn take_seat(service: &Service, caller: &Caller, seat: SeekId) -> Result<Status> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let own = seeks::latest_of(&mut tx, caller.user.id).await?;
    let Some(mut own) = own.filter(|own| own.state == SeekState::Waiting) else {
        return commit_with_status(service, tx, caller).await;
    };
    let is_free = |other: &Seek| {
        other.state == SeekState::Waiting && now < other.expires_at && other.id != own.id
    };
    let other = seeks::find(&mut tx, seat).await?.filter(is_free);
    let other = other.ok_or(QueueRefusal::SeatGone)?;
    let is_blocked = blocks::exists_between(&mut tx, own.player, other.player).await?;
    require(!is_blocked, QueueRefusal::SeatGone)?;

    if !is_still_admitted(service, &mut tx, &own, now).await? {
        leave(&mut tx, own, SeekState::Removed, now).await?;
    } else if !is_still_admitted(service, &mut tx, &other, now).await? {
        leave(&mut tx, other, SeekState::Removed, now).await?;
        service.commit(tx).await?;
        return Err(QueueRefusal::SeatGone.into());
    } else {
        own.took_seat = true;
        let trigger = Trigger::Player(own.player);
        pair(service, &mut tx, [own, other], trigger, now).await?;
    }
    commit_with_status(service, tx, caller).await
}

/// The seeker says that they are there. The game starts once both have.
pub async fn confirm(service: &Service, caller: &Caller, id: SeekId) -> Result<Status> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let mut own = own_seek(&mut tx, caller, id).await?;
    match seeks::partner_of(&mut tx, &own).await? {
        Some(partner) if partner.state == SeekState::Confirmed => {
            start_if_still_allowed(service, &mut tx, [own, partner], now).await?;
        }
        Some(_) if own.state == SeekState::Asked => {
            own.state = SeekState::Confirmed;
            seeks::update(&mut tx, &own).await?;
            update_request(&mut tx, &own, now).await?;
        }
        _ => {}
    }
    commit_with_status(service, tx, caller).await
}

/// Returns the status afterwards, as the seek may have been paired or replaced in the meantime.
pub async fn cancel(service: &Service, caller: &Caller, id: SeekId) -> Result<Status> {
    let mut tx = service.db.write().await?;
    let own = own_seek(&mut tx, caller, id).await?;
    if own.state.is_open() {
        leave(&mut tx, own, SeekState::Cancelled, service.now()).await?;
    }
    commit_with_status(service, tx, caller).await
}

async fn start_if_still_allowed(
    service: &Service,
    db: &mut Connection,
    pair: [Seek; 2],
    now: Time,
) -> Result<()> {
    for seek in &pair {
        if !is_still_admitted(service, db, seek, now).await? {
            return leave(db, seek.clone(), SeekState::Removed, now).await;
        }
    }
    if !blocks::exists_between(db, pair[0].player, pair[1].player).await? {
        return start(service, db, pair, now).await;
    }
    for seek in pair {
        return_to_waiting(db, seek, now).await?;
    }
    Ok(())
}

async fn own_seek(db: &mut Connection, caller: &Caller, id: SeekId) -> Result<Seek> {
    let seek = seeks::find(db, id).await?;
    let own = seek.filter(|seek| seek.player == caller.user.id);
    Ok(own.ok_or(QueueRefusal::NotYourSeek)?)
}

async fn commit_with_status(
    service: &Service,
    mut tx: Transaction,
    caller: &Caller,
) -> Result<Status> {
    let status = status_of(&mut tx, caller.user.id, service.now()).await?;
    service.commit(tx).await?;
    Ok(status)
}
