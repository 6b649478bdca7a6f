//! Keeps one member from using up what everyone shares: a server's threads, a channel's attention, and
//! the time that the bot has for drawing.

use super::error::{Result, require};
use super::rate_limit::RateLimit;
use super::refusal::Refusal;
use crate::clock::{Span, Time};
use crate::ids::{ChannelId, PlayerId};
use crate::store::games::{GameLocation, GameLocationKind};
use crate::store::{Connection, game_threads};

/// Discord allows a server 1,000 active threads, and ours stay active for a day after their games.
const THREADS_A_DAY: u32 = 20;
const SPECTATOR_REPOSTS: u32 = 3;
const REPOST_PERIOD: Span = Span::minutes(10);
/// Enough to step through a whole game at any speed.
const REPLAY_PICTURES_A_MINUTE: u32 = 90;
const SHARES: u32 = 5;
/// Each move of a board can open a thread.
const BOARD_MOVES_AN_HOUR: u32 = 5;
/// Discord does not say whether a direct message is still closed, so each retry may be refused once
/// for every board in it.
const DIRECT_MESSAGE_RETRIES_A_MINUTE: u32 = 1;
const WRONG_CODES: u32 = 5;
/// Discord bans a bot that is refused too often.
const REFUSED_DIRECT_MESSAGES: u32 = 10;
/// The period in which wrong codes and refused direct messages are counted.
const FAILURE_PERIOD: Span = Span::minutes(10);

pub struct Rations {
    board_moves: RateLimit<PlayerId>,
    pub(super) direct_message_retries: RateLimit<PlayerId>,
    pub(super) wrong_codes: FailureRation,
    pub(super) refused_direct_messages: FailureRation,
    reposts: RateLimit<ChannelId>,
    replay_pictures: RateLimit<PlayerId>,
    shares: RateLimit<PlayerId>,
}

impl Default for Rations {
    fn default() -> Rations {
        Rations {
            board_moves: RateLimit::new(BOARD_MOVES_AN_HOUR, Span::hours(1)),
            direct_message_retries: RateLimit::new(
                DIRECT_MESSAGE_RETRIES_A_MINUTE,
                Span::minutes(1),
            ),
            wrong_codes: FailureRation::new(WRONG_CODES),
            refused_direct_messages: FailureRation::new(REFUSED_DIRECT_MESSAGES),
            reposts: RateLimit::new(SPECTATOR_REPOSTS, REPOST_PERIOD),
            replay_pictures: RateLimit::new(REPLAY_PICTURES_A_MINUTE, Span::minutes(1)),
            shares: RateLimit::new(SHARES, REPOST_PERIOD),
        }
    }
}

/// A ration that only failures use up.
pub struct FailureRation(RateLimit<PlayerId>);

impl FailureRation {
    fn new(limit: u32) -> FailureRation {
        FailureRation(RateLimit::new(limit, FAILURE_PERIOD))
    }

    pub fn require_left(&self, player: PlayerId, now: Time) -> Result<()> {
        let minutes = self.0.period.in_units_of(Span::minutes(1));
        require(
            !self.0.is_used_up(&player, now),
            Refusal::TooManyFailedTries { minutes },
        )
    }

    pub fn count(&self, player: PlayerId, now: Time) {
        self.0.allows(player, now);
    }
}

impl Rations {
    pub fn take_board_move(&self, player: PlayerId, now: Time) -> Result<()> {
        let limit = self.board_moves.limit;
        require(
            self.board_moves.allows(player, now),
            Refusal::TooManyBoardMoves { limit },
        )
    }

    /// All the spectators in a channel share this ration.
    pub fn take_spectator_repost(&self, channel: ChannelId, now: Time) -> Result<()> {
        let refusal = Refusal::TooManyReposts {
            limit: self.reposts.limit,
            minutes: self.reposts.period.in_units_of(Span::minutes(1)),
        };
        require(self.reposts.allows(channel, now), refusal)
    }

    /// Counts a position that someone shares with a channel, and says whether they may.
    pub fn allows_share(&self, user: PlayerId, now: Time) -> bool {
        self.shares.allows(user, now)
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
    let (guild, since) = (location.guild, now - Span::days(1));
    let used = game_threads::count_since(db, player, guild, since).await?;
    let limit = THREADS_A_DAY;
    require(used < limit, Refusal::TooManyThreads { limit })
}
