//! Forgetting a person, on every server at once.

use crate::clock::Time;
use crate::ids::PlayerId;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::game::resign_for;
use crate::service::invitations::close_invitation;
use crate::service::leagues::withdraw_everywhere;
use crate::store::invitations::{self, InvitationState};
use crate::store::{Connection, erasure, game_lists};

/// How many games being forgotten would resign.
pub async fn games_at_stake(service: &Service, caller: &Caller) -> Result<usize> {
    let mut tx = service.db.read().await?;
    let open = game_lists::open_of(&mut tx, caller.user.id, None).await?;
    Ok(open.len())
}

/// Says whether the files are wiped, too. If not, asking again finishes that.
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
    Ok(erasure::erase(db, player).await?)
}
