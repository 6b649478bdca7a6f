//! The direct message that tells a player why their game's board or result cannot be posted.

use super::keys;
use crate::clock::{Span, Time};
use crate::ids::{ChannelId, GameId, GuildId};
use crate::rules::Seat;
use crate::service::error::Result;
use crate::service::publishing::Post;
use crate::store::Connection;
use crate::store::games::{self, Duel};
use crate::store::outbox::{self, Change, Obstacle, OutboxKey, OutboxRow};
use crate::store::players::Reminders;

/// A moderator who is in the middle of changing permissions should not cause any messages.
const DELAY: Span = Span::minutes(2);

pub struct MissingBoardNotice {
    pub duel: Duel,
    /// The player who is told.
    pub seat: Seat,
    pub obstacle: Obstacle,
}

/// Has those who look at the board told, if it is still missing in a little while.
pub async fn tell_players_later(db: &mut Connection, duel: &Duel, now: Time) -> Result<()> {
    // A game in a direct message has nowhere else to send this to.
    if duel.location.guild == GuildId::NONE {
        return Ok(());
    }
    // The clock of a live game across servers runs on, and has only minutes.
    let is_urgent = duel.is_live() && duel.is_across_servers();
    let delay = if is_urgent { Span::ZERO } else { DELAY };
    // The channel is not known until it is opened, so the game's id stands in for it.
    let address = (GuildId::NONE, ChannelId(duel.id.0));
    for (index, seat) in (0..).zip(Seat::BOTH) {
        let player = duel.player(seat);
        if player.id.is_user() && !player.is_elsewhere {
            let key = OutboxKey::new(MissingBoardNotice::KIND, duel.id.0).within(index);
            // Someone who is in a live game is awake.
            let quiet = player.preferences.quiet_hours().filter(|_| !duel.is_live());
            let due_at = quiet.map_or(now + delay, |quiet| quiet.postpone(now + delay));
            outbox::mark(db, key, address, Change::Repost, due_at).await?;
        }
    }
    Ok(())
}

/// What keeps the game's board from being posted, if anything does. A game across servers must be
/// given as the board's owner sees it.
pub async fn board_obstacle(db: &mut Connection, duel: &Duel) -> Result<Option<Obstacle>> {
    let channel = duel.location.channel;
    let key = |of: fn(GameId) -> OutboxKey| keys::owned_by(of(duel.id), duel.board_owner());
    if !duel.awaits_thread() {
        return Ok(outbox::obstacle_in(db, key(keys::board), channel).await?);
    }
    // The thread is opened from the notice of the game's start, so the board needs both.
    let notice = outbox::obstacle_in(db, key(keys::opening), channel).await?;
    let thread = outbox::obstacle_in(db, key(keys::thread), channel).await?;
    Ok(notice.or(thread))
}

impl Post for MissingBoardNotice {
    const KIND: &'static str = "missing-board";

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let seat = if row.key.scope == 0 {
            Seat::First
        } else {
            Seat::Second
        };
        let wants_messages = |duel: &Duel| {
            let player = duel.player(seat);
            player.id.is_user() && player.preferences.reminders != Reminders::Off
        };
        let found = games::find(db, GameId(row.key.subject)).await?;
        let Some(duel) = found.filter(wants_messages) else {
            return Ok(None);
        };
        let duel = duel.seen_by(Some(seat));
        let obstacle = board_obstacle(db, &duel).await?;
        Ok(obstacle.map(|obstacle| MissingBoardNotice {
            duel,
            seat,
            obstacle,
        }))
    }

    fn game(&self) -> Option<GameId> {
        Some(self.duel.id)
    }

    /// A player who takes no direct messages is still told by `/games`.
    async fn refused(&self, db: &mut Connection, row: &OutboxRow, _: Time) -> Result<()> {
        Ok(outbox::delete(db, row.key).await?)
    }
}
