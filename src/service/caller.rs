//! Who asks for something, and from where.

use super::error::{Result, require};
use super::refusal::Refusal;
use crate::ids::{ChannelId, GuildId, LadderId};
use crate::store::players::User;

/// Both parts come from Discord's interaction, never from a button's id, which anyone could forge.
#[derive(Clone, Debug)]
pub struct Caller {
    pub user: User,
    pub location: Location,
}

impl Caller {
    /// The server that the caller is on. In a direct message it returns a refusal.
    pub fn server(&self) -> Result<GuildId> {
        let guild = self.location.guild;
        require(guild != GuildId::NONE, Refusal::NeedsServer).map(|()| guild)
    }

    /// The ladder of the server that the caller is on. It refuses in a direct message.
    pub fn server_ladder(&self) -> Result<LadderId> {
        self.server().map(LadderId::of_server)
    }
}

/// The channel of an interaction, and what the bot may do there.
#[derive(Clone, Copy, Debug)]
pub struct Location {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub kind: LocationKind,
    pub may_post: bool,
    pub may_open_threads: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocationKind {
    Channel,
    /// A thread or a forum post, with its parent.
    Thread(Option<ChannelId>),
    /// A direct message or a voice channel's chat, which cannot hold threads.
    WithoutThreads,
}
