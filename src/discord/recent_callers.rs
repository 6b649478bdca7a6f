//! The latest interaction in each channel. For 15 minutes Discord lets the bot send its user more
//! private messages, even where the bot cannot post, so they can be told that a post was refused.

use quick_cache::sync::Cache;
use tokio_util::sync::CancellationToken;

use crate::clock::{Span, Time};
use crate::discord::api::ReplyTarget;
use crate::i18n::Locale;
use crate::ids::ChannelId;

/// A minute short of the life of an interaction's token.
const REACHABLE_FOR: Span = Span::minutes(14);
const MOST_CHANNELS: usize = 4096;

#[derive(Clone)]
pub struct RecentCaller {
    pub target: ReplyTarget,
    pub locale: Locale,
    pub asked_at: Time,
    /// Cancelled once the interaction has its own answer. Discord takes no further message before.
    pub answered: CancellationToken,
}

pub struct RecentCallers(Cache<ChannelId, RecentCaller>);

impl Default for RecentCallers {
    fn default() -> RecentCallers {
        RecentCallers(Cache::new(MOST_CHANNELS))
    }
}

impl RecentCallers {
    pub fn remember(&self, channel: ChannelId, caller: RecentCaller) {
        self.0.insert(channel, caller);
    }

    pub fn forget(&self, channel: ChannelId) {
        self.0.remove(&channel);
    }

    /// Each caller is handed out once, so that several refused posts make one message.
    pub fn take(&self, channel: ChannelId, now: Time) -> Option<RecentCaller> {
        let (_, caller) = self.0.remove(&channel)?;
        (now - caller.asked_at < REACHABLE_FOR).then_some(caller)
    }
}
