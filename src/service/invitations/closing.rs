//! Closing an invitation that nobody accepted.

use super::limits::COUNTED_FOR;
use crate::clock::Time;
use crate::ids::GameId;
use crate::rules::Seat;
use crate::service::error::Result;
use crate::service::game::{keys, undamaged};
use crate::store::games::{GameLocation, Origin};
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
    for key in keys::of_every_owner(keys::opening(id)) {
        outbox::delete(db, key).await?;
    }
    Ok(())
}

/// Marks the invitation's post or, for a rematch across servers, the post under each board.
pub async fn mark_invitation(
    db: &mut Connection,
    invitation: &Invitation,
    change: Change,
    now: Time,
) -> Result<()> {
    let key = keys::opening(invitation.id);
    match (invitation.origin, invitation.rematch_of) {
        (Origin::Channel, _) => {
            outbox::mark(db, key, invitation.location.address(), change, now).await?;
        }
        (_, Some(last_game)) => {
            for last in undamaged(db, vec![last_game]).await? {
                for seat in Seat::BOTH {
                    // The post becomes the opening of the new game, in which the seats are swapped.
                    let (key, board) =
                        (keys::owned_by(key, Some(seat.other())), last.board_of(seat));
                    if board != GameLocation::NOWHERE {
                        outbox::mark(db, key, board.address(), change, now).await?;
                    }
                }
            }
        }
        // A code is handed on by its maker.
        (_, None) => {}
    }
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
