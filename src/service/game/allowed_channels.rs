//! The channels to which a server has confined its games.

use crate::ids::ChannelId;
use crate::service::error::{Result, require};
use crate::service::refusal::Refusal;
use crate::store::guilds::GuildSettings;

/// Refuses unless the server lets games start in that channel, or in its parent.
pub fn require_allowed(
    settings: &GuildSettings,
    channel: ChannelId,
    parent: Option<ChannelId>,
) -> Result<()> {
    let allowed = &settings.channels;
    let is_listed = allowed.contains(&channel) || parent.is_some_and(|id| allowed.contains(&id));
    require(
        allowed.is_empty() || is_listed,
        Refusal::WrongChannel(allowed.iter().copied().collect()),
    )
}
