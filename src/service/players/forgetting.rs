//! Forgetting a person, on every server at once.

use crate::clock::Time;
use crate::ids::PlayerId;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::game::{rename_threads_of, resign_for};
use crate::service::invitations::close_invitation;
use crate::service::leagues::{redraw_posts_naming, withdraw_everywhere};
use crate::service::puzzles::redraw_daily_posts_naming;
use crate::service::queue;
use crate::store::invitations::{self, InvitationState};
use crate::store::leagues::{self, League};
use crate::store::{Connection, erasure, game_lists};

/// What someone would lose by being forgotten now, besides their data.
pub struct AtStake {
    pub open_games: usize,
    /// The leagues that are not over, and in which they have a place.
    pub entered: Vec<League>,
    /// The leagues that are not over, and that they organise.
    pub organised: Vec<League>,
}

pub async fn at_stake(service: &Service, caller: &Caller) -> Result<AtStake> {
    let (mut tx, player) = (service.db.read().await?, caller.user.id);
    let mut organised = leagues::naming(&mut tx, player).await?;
    organised.retain(|league| league.organiser == player && !league.is_over());
    Ok(AtStake {
        open_games: game_lists::open_of(&mut tx, player, None).await?.len(),
        entered: leagues::entered_by(&mut tx, player).await?,
        organised,
    })
}

/// Forgets a player, and says whether the deleted rows have been wiped from the database's files
/// as well. If they have not, calling this again wipes them.
pub async fn forget(service: &Service, player: PlayerId) -> Result<bool> {
    let mut tx = service.db.write().await?;
    erase_player(&mut tx, player, service.now()).await?;
    service.commit(tx).await?;
    let wiped = service.db.scrub().await.unwrap_or_else(|error| {
        tracing::warn!("someone is forgotten, but the files are not wiped yet: {error}");
        false
    });
    Ok(wiped)
}

async fn erase_player(db: &mut Connection, player: PlayerId, now: Time) -> Result<()> {
    queue::remove_player(db, player, now).await?;
    withdraw_everywhere(db, player, None, now).await?;
    for id in game_lists::open_of(db, player, None).await? {
        resign_for(db, player, id, now).await?;
    }
    for id in erasure::open_invitations(db, player).await? {
        if let Some(invitation) = invitations::find(db, id).await? {
            let state = if invitation.challenger == player {
                InvitationState::Withdrawn
            } else {
                InvitationState::Declined
            };
            close_invitation(db, &invitation, state, now).await?;
        }
    }
    redraw_daily_posts_naming(db, player, now).await?;
    redraw_posts_naming(db, player, now).await?;
    rename_threads_of(db, player, now).await?;
    Ok(erasure::erase(db, player).await?)
}
