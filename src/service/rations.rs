//! Keeps one member from using up what everyone shares: a server's threads, a channel's attention, and
//! the time that the bot has for drawing.

use super::error::{Result, require};
use super::rate_limit::RateLimit;
use super::refusal::Refusal;
use crate::clock::{Span, Time};
use crate::ids::{ChannelId, PlayerId};
use crate::store::games::{GameLocation, GameLocationKind};
use crate::store::{Connection, game_lists};

/// Discord allows a server 1,000 active threads, and ours stay active for a day after their games.
const THREADS_A_DAY: u32 = 20;
const SPECTATOR_REPOSTS: u32 = 3;
const REPOST_PERIOD: Span = Span::minutes(10);
/// Enough to step through a whole game at any speed.
const REPLAY_PICTURES_A_MINUTE: u32 = 90;

pub struct Rations {
    reposts: RateLimit<ChannelId>,
    replay_pictures: RateLimit<PlayerId>,
}

impl Default for Rations {
    fn default() -> Rations {
        Rations {
            reposts: RateLimit::new(SPECTATOR_REPOSTS, REPOST_PERIOD),
            replay_pictures: RateLimit::new(REPLAY_PICTURES_A_MINUTE, Span::minutes(1)),
        }
    }
}

impl Rations {
    /// All the spectators in a channel share this ration.
    pub fn take_spectator_repost(&self, channel: ChannelId, now: Time) -> Result<()> {
        let refusal = Refusal::TooManyReposts {
            limit: self.reposts.limit,
            minutes: self.reposts.period.in_units_of(Span::minutes(1)),
        };
        require(self.reposts.allows(channel, now), refusal)
    }

    pub fn take_replay_picture(
        &self,
        viewer: PlayerId,
        now: Time,
    ) -> std::result::Result<(), Refusal> {
        if self.replay_pictures.allows(viewer, now) {
            return Ok(());
        }
        let limit = self.replay_pictures.limit;
        Err(Refusal::TooManyReplaySteps { limit })
    }
}

/// Refuses if a game at `location` needs a new thread, and the player has had their share today.
pub async fn require_thread_ration(
    db: &mut Connection,
    player: PlayerId,
    location: GameLocation,
    now: Time,
) -> Result<()> {
    if location.kind != GameLocationKind::AwaitingThread {
        return Ok(());
    }
    let used = game_lists::threads_since(db, player, location.guild, now - Span::days(1)).await?;
    let limit = THREADS_A_DAY;
    require(used < limit, Refusal::TooManyThreads { limit })
}
