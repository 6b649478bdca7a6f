//! The limits that keep invitations from being used to pester.

use crate::clock::{Span, Time};
use crate::ids::PlayerId;
use crate::service::error::{Result, require};
use crate::service::refusal::Refusal;
use crate::store::{Connection, invitations};

/// Invitations that nobody accepted are counted for this long.
pub const COUNTED_FOR: Span = Span::days(1);
const MOST_UNACCEPTED: usize = 10;
const MOST_UNACCEPTED_TO_ONE: usize = 3;

pub async fn check_invitation_limits(
    db: &mut Connection,
    challenger: PlayerId,
    opponent: Option<PlayerId>,
    now: Time,
) -> Result<()> {
    let (since, limit) = (now - COUNTED_FOR, MOST_UNACCEPTED);
    let recent = invitations::made_by(db, challenger, since).await?;
    require(recent.len() < limit, Refusal::TooManyInvitations { limit })?;
    let Some(opponent) = opponent else {
        return Ok(());
    };
    let own = recent.iter().filter(|made| made.opponent == Some(opponent));
    // Invitations from players who have since been forgotten count too, or `/forget-me` would be a
    // way to reset the limit.
    let of_forgotten = invitations::count_from_forgotten(db, opponent, since).await?;
    let limit = MOST_UNACCEPTED_TO_ONE;
    require(
        own.count() + of_forgotten < limit,
        Refusal::TooManyInvitationsToOne { limit },
    )
}
