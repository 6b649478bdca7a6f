//! What a block does to invitations across servers. To whoever is blocked, each refusal is one that
//! they could have met anyway.

use crate::ids::PlayerId;
use crate::service::error::{Result, require};
use crate::service::refusal::QueueRefusal;
use crate::store::Connection;
use crate::store::games::Origin;
use crate::store::invitations::Invitation;
use crate::store::queue::blocks;

/// Whether the reader has blocked the challenger. The invitation then simply goes unanswered.
pub(super) async fn is_hidden_from(
    db: &mut Connection,
    invitation: &Invitation,
    reader: PlayerId,
) -> Result<bool> {
    let is_across_servers = invitation.origin != Origin::Channel;
    Ok(is_across_servers && blocks::exists(db, reader, invitation.challenger).await?)
}

/// Whether the challenger has blocked this player.
pub(super) async fn is_closed_to(
    db: &mut Connection,
    invitation: &Invitation,
    taker: PlayerId,
) -> Result<bool> {
    Ok(blocks::exists(db, invitation.challenger, taker).await?)
}

/// Reminds a player of their own block.
pub(super) async fn require_no_own_block(
    db: &mut Connection,
    player: PlayerId,
    opponent: PlayerId,
) -> Result<()> {
    let has_blocked = blocks::exists(db, player, opponent).await?;
    require(!has_blocked, QueueRefusal::OpponentBlocked)
}
