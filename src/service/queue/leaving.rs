//! The ways out of the queue, and what each means for the opponent who had been found.

use super::marks::{mark_notice, update_request};
use super::policy::ABANDONMENTS_COUNT_FOR;
use crate::clock::Time;
use crate::ids::{ChannelId, GuildId, PlayerId, SeekId};
use crate::service::error::Result;
use crate::store::Connection;
use crate::store::outbox::{Audience, Change};
use crate::store::queue::seeks::{self, Seek, SeekState};

/// Takes a player out of the queue without a message to them.
pub async fn remove_player(db: &mut Connection, player: PlayerId, now: Time) -> Result<()> {
    match seeks::latest_of(db, player).await? {
        Some(seek) if seek.state.is_open() => leave(db, seek, SeekState::Cancelled, now).await,
        _ => Ok(()),
    }
}

/// Takes everyone out of the queue whose board would be on that server.
pub async fn remove_server(db: &mut Connection, guild: GuildId, now: Time) -> Result<()> {
    let ids = seeks::open_on(db, guild).await?;
    remove_all(db, ids, now).await
}

/// Takes everyone out of the queue whose board would be in that channel or in a thread of it.
pub async fn remove_channel(db: &mut Connection, channel: ChannelId, now: Time) -> Result<()> {
    let ids = seeks::open_under(db, channel).await?;
    remove_all(db, ids, now).await
}

async fn remove_all(db: &mut Connection, ids: Vec<SeekId>, now: Time) -> Result<()> {
    for id in ids {
        // Read one by one, as removing a seek changes its partner.
        if let Some(seek) = seeks::find(db, id).await? {
            leave(db, seek, SeekState::Removed, now).await?;
        }
    }
    Ok(())
}

/// Ends a seek without a game. Its partner, if it has one, goes back to waiting.
pub(super) async fn leave(
    db: &mut Connection,
    seek: Seek,
    state: SeekState,
    now: Time,
) -> Result<()> {
    if let Some(partner) = seeks::partner_of(db, &seek).await? {
        return_to_waiting(db, partner, now).await?;
    }
    end(db, seek, state, now).await
}

/// Ends one seek, and tells the seeker unless they know already. It leaves the partner alone.
pub(super) async fn end(
    db: &mut Connection,
    seek: Seek,
    state: SeekState,
    now: Time,
) -> Result<()> {
    if !matches!(state, SeekState::Started | SeekState::Cancelled) {
        mark_notice(db, &seek, Change::Ping(Audience::Waiting), now).await?;
    }
    unpair(db, seek, state, now + ABANDONMENTS_COUNT_FOR, now).await
}

/// The seeker keeps their place and the range that they had reached, and searches again at once.
pub(super) async fn return_to_waiting(db: &mut Connection, seek: Seek, now: Time) -> Result<()> {
    mark_notice(db, &seek, Change::Repost, now).await?;
    unpair(db, seek, SeekState::Waiting, now, now).await
}

async fn unpair(
    db: &mut Connection,
    seek: Seek,
    state: SeekState,
    due_at: Time,
    now: Time,
) -> Result<()> {
    if seek.state.is_confirming() {
        update_request(db, &seek, now).await?;
    }
    let seek = Seek {
        state,
        changed_at: now,
        due_at,
        partner: None,
        took_seat: false,
        ..seek
    };
    Ok(seeks::update(db, &seek).await?)
}
