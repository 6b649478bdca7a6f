//! Closing a game and erasing a user, at the host's request.

use crate::clock::Time;
use crate::ids::{GameId, GuildId, PlayerId};
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::finish_early;
use crate::service::players::forget;
use crate::service::refusal::Refusal;
use crate::store::games::EndCause;
use crate::store::hosting::usage;
use crate::store::{Connection, players};

/// Closes an open game. If it is a league's, the organiser is asked to rule on it.
pub async fn close_game(service: &Service, id: GameId) -> Result<()> {
    let mut tx = service.db.write().await?;
    let is_open = usage::is_game_open(&mut tx, id).await?;
    require(is_open.ok_or(Refusal::NoSuchGame)?, Refusal::GameOver)?;
    close_with_no_result(&mut tx, id, service.now()).await?;
    service.commit(tx).await
}

pub async fn close_with_no_result(db: &mut Connection, id: GameId, now: Time) -> Result<()> {
    finish_early(db, id, EndCause::Host, |_| None, now).await?;
    Ok(())
}

pub struct Erasure {
    pub was_a_player: bool,
    /// Whether the deleted rows are gone from the database's files too. If not, erasing again
    /// finishes the job.
    pub is_wiped: bool,
}

/// Does what the user's own `/forget-me` would. It also runs for a user who has never played, as an
/// invitation may hold their id.
pub async fn erase_user(service: &Service, user: PlayerId) -> Result<Erasure> {
    let player = players::find(&mut *service.db.read().await?, GuildId::NONE, user).await?;
    Ok(Erasure {
        was_a_player: player.is_some(),
        is_wiped: forget(service, user).await?,
    })
}
