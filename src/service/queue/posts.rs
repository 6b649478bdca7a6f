//! The queue's messages to a seeker. They go where the seeker's board would, which others may be
//! able to read, so they never name the opponent or say why a seeker was removed.

use super::leaving::leave;
use super::marks;
use crate::clock::Time;
use crate::ids::{GuildId, SeekId};
use crate::service::error::Result;
use crate::service::publishing::{AfterDelivery, Post, Receipt};
use crate::store::Connection;
use crate::store::outbox::{self, OutboxRow};
use crate::store::players::{self, Player};
use crate::store::queue::seeks::{self, Seek, SeekState, Terms};

/// A seek whose opponent is found, while the two have yet to confirm.
pub struct Confirmation {
    pub seek: Seek,
    /// Those of the game, which are the partner's if the seeker took their seat.
    pub terms: Terms,
}

/// Asks a seeker whether they are there.
pub enum ConfirmationRequest {
    Open(Confirmation, Box<Player>),
    /// The pairing has led to a game or has failed, so the message is deleted.
    Over,
}

/// Tells a seeker that they are waiting again, or that they are out of the queue.
pub struct SeekNotice {
    pub seek: Seek,
    pub player: Player,
}

pub(super) async fn confirmation(db: &mut Connection, seek: Seek) -> Result<Option<Confirmation>> {
    let partner = seeks::partner_of(db, &seek).await?;
    Ok(partner.map(|partner| Confirmation {
        terms: seek.terms_against(&partner),
        seek,
    }))
}

async fn seek_and_player(db: &mut Connection, row: &OutboxRow) -> Result<Option<(Seek, Player)>> {
    let Some(seek) = seeks::find(db, SeekId(row.key.subject)).await? else {
        return Ok(None);
    };
    let player = players::find(db, GuildId::NONE, seek.player).await?;
    Ok(player.map(|player| (seek, player)))
}

impl Post for ConfirmationRequest {
    const KIND: &'static str = marks::CONFIRMATION_REQUEST;

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let Some((seek, player)) = seek_and_player(db, row).await? else {
            return Ok(Some(ConfirmationRequest::Over));
        };
        Ok(Some(match confirmation(db, seek).await? {
            Some(open) => ConfirmationRequest::Open(open, Box::new(player)),
            None => ConfirmationRequest::Over,
        }))
    }

    async fn delivered(&self, db: &mut Connection, receipt: &Receipt<'_>) -> Result<AfterDelivery> {
        if let Some(message) = receipt.new_message() {
            outbox::set_message(db, receipt.row.id, &message).await?;
        }
        Ok(match self {
            ConfirmationRequest::Open(..) => AfterDelivery::KeepRow,
            ConfirmationRequest::Over => AfterDelivery::DeleteRow,
        })
    }

    /// The seeker's board could not be posted there either. So they leave the queue, which frees
    /// their opponent at once and is not held against them.
    async fn refused(&self, db: &mut Connection, row: &OutboxRow, now: Time) -> Result<()> {
        let seek = seeks::find(db, SeekId(row.key.subject)).await?;
        if let Some(seek) = seek.filter(|seek| seek.state.is_confirming()) {
            leave(db, seek, SeekState::Removed, now).await?;
        }
        Ok(outbox::delete(db, row.key).await?)
    }
}

impl Post for SeekNotice {
    const KIND: &'static str = marks::NOTICE;

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let found = seek_and_player(db, row).await?;
        Ok(found.map(|(seek, player)| SeekNotice { seek, player }))
    }

    /// `/duel find` also tells a player whether they are in the queue.
    async fn refused(&self, db: &mut Connection, row: &OutboxRow, _: Time) -> Result<()> {
        Ok(outbox::delete(db, row.key).await?)
    }
}
