//! What a player is shown of the queue.

use super::posts::{Confirmation, confirmation};
use crate::clock::Time;
use crate::ids::{GuildId, PlayerId};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::Connection;
use crate::store::games::{self, Duel};
use crate::store::players::{self, Player};
use crate::store::queue::search;
use crate::store::queue::seeks::{self, Seek, SeekState};

const MOST_LISTED: u16 = 10;

pub enum Status {
    Outside,
    Waiting {
        own: Seek,
        others: Vec<Seeker>,
        /// Whether more are waiting than are listed.
        has_more: bool,
    },
    Confirming(Confirmation),
    /// The player's latest seek led to this game, which is still open.
    Playing(Box<Duel>),
}

pub struct Seeker {
    pub seek: Seek,
    /// Under their name across servers, never a server's nickname.
    pub player: Player,
}

pub async fn status(service: &Service, caller: &Caller) -> Result<Status> {
    let mut tx = service.db.read().await?;
    status_of(&mut tx, caller.user.id, service.now()).await
}

/// Whether the caller is in the queue.
pub async fn is_seeking(service: &Service, caller: &Caller) -> Result<bool> {
    let latest = seeks::latest_of(&mut *service.db.read().await?, caller.user.id).await?;
    Ok(latest.is_some_and(|seek| seek.state.is_open()))
}

pub(super) async fn status_of(db: &mut Connection, player: PlayerId, now: Time) -> Result<Status> {
    let Some(own) = seeks::latest_of(db, player).await? else {
        return Ok(Status::Outside);
    };
    if own.state == SeekState::Waiting {
        return waiting(db, own, now).await;
    }
    if let Some(game) = own.game {
        let open = games::find(db, game).await?.filter(Duel::is_open);
        return Ok(open.map(Box::new).map_or(Status::Outside, Status::Playing));
    }
    let confirmation = confirmation(db, own).await?;
    Ok(confirmation.map_or(Status::Outside, Status::Confirming))
}

async fn waiting(db: &mut Connection, own: Seek, now: Time) -> Result<Status> {
    let found = search::others(db, &own, now, MOST_LISTED + 1).await?;
    let has_more = found.len() > MOST_LISTED.into();
    let mut others = Vec::new();
    for seek in found.into_iter().take(MOST_LISTED.into()) {
        let player = players::find(db, GuildId::NONE, seek.player).await?;
        others.extend(player.map(|player| Seeker { seek, player }));
    }
    Ok(Status::Waiting {
        own,
        others,
        has_more,
    })
}
