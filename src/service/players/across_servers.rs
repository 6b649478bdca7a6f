//! What a player must be asked or checked for before they play across servers.

use crate::ids::PlayerId;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::players;

/// Whether they have agreed to have their name shown beyond their servers.
pub async fn shares_name(service: &Service, player: PlayerId) -> Result<bool> {
    Ok(players::shares_name(&mut *service.db.read().await?, player).await?)
}

/// Refuses if Discord has lately refused too many direct messages to this player.
pub fn may_try_direct_message(service: &Service, player: PlayerId) -> Result<()> {
    let ration = &service.rations.refused_direct_messages;
    ration.require_left(player, service.now())
}

pub fn direct_message_refused(service: &Service, player: PlayerId) {
    let ration = &service.rations.refused_direct_messages;
    ration.count(player, service.now());
}
