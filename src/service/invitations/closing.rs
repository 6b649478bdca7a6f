//! Closing an invitation that nobody accepted.

use super::limits::COUNTED_FOR;
use crate::clock::Time;
use crate::ids::GameId;
use crate::service::error::Result;
use crate::service::game::keys;
use crate::store::invitations::{self, Invitation, InvitationState};
use crate::store::outbox::{self, Change};
use crate::store::{self, Connection};

/// Expires an invitation that is due, or deletes it if it was closed long enough ago.
pub async fn expire_invitation(db: &mut Connection, id: GameId, now: Time) -> Result<()> {
    match invitations::find(db, id).await {
        Ok(Some(invitation)) if invitation.due_at > now => return Ok(()),
        Ok(Some(invitation)) if invitation.state == InvitationState::Open => {
            return close_invitation(db, &invitation, InvitationState::Expired, now).await;
        }
        Ok(_) => {}
        Err(error @ store::Error::Damaged { .. }) => tracing::error!(game = %id, "{error}"),
        Err(error) => return Err(error.into()),
    }
    invitations::delete(db, id).await?;
    Ok(outbox::delete(db, keys::opening(id)).await?)
}

pub async fn mark_invitation(
    db: &mut Connection,
    invitation: &Invitation,
    change: Change,
    now: Time,
) -> Result<()> {
    outbox::mark(
        db,
        keys::opening(invitation.id),
        invitation.location.address(),
        change,
        now,
    )
    .await?;
    Ok(())
}

pub async fn close_invitation(
    db: &mut Connection,
    invitation: &Invitation,
    state: InvitationState,
    now: Time,
) -> Result<()> {
    invitations::close(db, invitation.id, state, now + COUNTED_FOR).await?;
    mark_invitation(db, invitation, Change::Edit, now).await
}
