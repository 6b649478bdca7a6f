//! What a league does to its games.

use crate::clock::Time;
use crate::ids::GameId;
use crate::service::error::Result;
use crate::service::game::finish_early;
use crate::store::Connection;
use crate::store::games::{EndCause, GameLocation, GameLocationKind};
use crate::store::leagues::League;

/// The location of a game that is to get a thread in its league's channel.
pub fn new_thread_in(league: &League) -> GameLocation {
    GameLocation {
        guild: league.guild,
        channel: league.channel,
        parent: None,
        kind: GameLocationKind::AwaitingThread,
    }
}

/// Closes an open game unrated. Its result in the league is stored separately, with its pairing.
pub async fn close_by_ruling(db: &mut Connection, id: GameId, now: Time) -> Result<()> {
    finish_early(db, id, EndCause::Ruled, |_| None, now).await?;
    Ok(())
}
