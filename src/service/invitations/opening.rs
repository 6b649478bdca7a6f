//! A game's first public post: the invitation, which becomes the notice that the game has begun.

use super::blocks::is_hidden_from;
use super::details::InvitationDetails;
use crate::clock::Time;
use crate::ids::{GameId, PlayerId};
use crate::service::error::Result;
use crate::service::game::{
    do_without_thread, keys, park_game_post, report_held_up_game, request_thread,
};
use crate::service::publishing::{AfterDelivery, Post, Receipt, park_news};
use crate::store::Connection;
use crate::store::games::{self, Duel};
use crate::store::invitations;
use crate::store::outbox::OutboxRow;

pub enum Opening {
    Invitation(Box<InvitationDetails>),
    /// A rematch across servers, as it is posted under one player's board.
    RematchOffer {
        details: Box<InvitationDetails>,
        reader: PlayerId,
    },
    Started(Box<Duel>),
}

impl Post for Opening {
    const KIND: &'static str = keys::OPENING;

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let (id, owner) = (GameId(row.key.subject), keys::owner(row.key));
        let Some(invitation) = invitations::find(db, id).await? else {
            let duel = games::find(db, id).await?.map(|duel| duel.seen_by(owner));
            return Ok(duel.map(Box::new).map(Opening::Started));
        };
        let Some(details) = InvitationDetails::read(db, invitation).await?.map(Box::new) else {
            return Ok(None);
        };
        let (Some(new_seat), Some(last_game)) = (owner, details.invitation.rematch_of) else {
            return Ok(Some(Opening::Invitation(details)));
        };
        let last = games::find(db, last_game).await?;
        let Some(reader) = last.map(|last| last.player(new_seat.other()).id) else {
            return Ok(None);
        };
        let is_hidden = is_hidden_from(db, &details.invitation, reader).await?;
        Ok((!is_hidden).then_some(Opening::RematchOffer { details, reader }))
    }

    fn game(&self) -> Option<GameId> {
        Some(match self {
            Opening::Invitation(details) | Opening::RematchOffer { details, .. } => {
                details.invitation.id
            }
            Opening::Started(duel) => duel.id,
        })
    }

    async fn delivered(&self, db: &mut Connection, receipt: &Receipt<'_>) -> Result<AfterDelivery> {
        let (new, old) = (receipt.new_message(), receipt.row.message.as_ref());
        if let Some(new) = &new {
            let removal = |message| keys::old_message(GameId(receipt.row.key.subject), message);
            receipt.replace_message(db, new, old, removal).await?;
        }
        let Opening::Started(duel) = self else {
            return Ok(AfterDelivery::KeepRow);
        };
        if let Some(message) = new.as_ref().or(old).filter(|_| receipt.is_latest) {
            request_thread(db, duel, message, receipt.now).await?;
        }
        Ok(AfterDelivery::DeleteRow)
    }

    async fn obstructed(&self, db: &mut Connection, now: Time) -> Result<()> {
        match self {
            Opening::Invitation(_) | Opening::RematchOffer { .. } => Ok(()),
            Opening::Started(duel) => report_held_up_game(db, duel, now).await,
        }
    }

    async fn refused(&self, db: &mut Connection, row: &OutboxRow, now: Time) -> Result<()> {
        match self {
            Opening::Invitation(_) | Opening::RematchOffer { .. } => {
                park_news(db, row, row.marked_at, now).await
            }
            Opening::Started(duel) if duel.is_across_servers() && duel.awaits_thread() => {
                do_without_thread(db, duel, now).await?;
                park_game_post(db, row, duel, now).await
            }
            Opening::Started(duel) => park_game_post(db, row, duel, now).await,
        }
    }
}
