//! Taking a finished game off the ladder.

use super::history::{FinishedGame, finished_game};
use crate::clock::Time;
use crate::ids::GameId;
use crate::rules::Seat;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::ended_game;
use crate::service::hooks::{rating_changes, recount};
use crate::service::publishing::Post;
use crate::service::refusal::Refusal;
use crate::store::games::{self, Duel};
use crate::store::outbox::{self, Change, OutboxKey, OutboxRow};
use crate::store::players::{self, User};
use crate::store::{Connection, seasons, standings, voids};

/// Voids a game and announces that where the visitor is.
/// The caller has checked that the visitor may manage the server.
pub async fn void_game(
    service: &Service,
    caller: &Caller,
    id: GameId,
    reason: Option<&str>,
) -> Result<()> {
    let here = (caller.server()?, caller.location.channel);
    // It is not done in secret.
    require(caller.location.may_post, Refusal::CannotPost)?;
    let (mut tx, now) = (service.db.write().await?, service.now());
    let duel = ended_game(&mut tx, caller, id).await?;
    void_on_ladder(&mut tx, &duel, &caller.user, reason, now).await?;
    outbox::mark(
        &mut tx,
        OutboxKey::new(VoidNotice::KIND, id.0),
        here,
        Change::Repost,
        now,
    )
    .await?;
    service.commit(tx).await
}

/// The public notice that a game no longer counts.
pub struct VoidNotice(pub FinishedGame);

impl Post for VoidNotice {
    const KIND: &'static str = "void-notice";

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        match games::find(db, GameId(row.key.subject)).await? {
            Some(duel) => Ok(Some(VoidNotice(finished_game(db, duel).await?))),
            None => Ok(None),
        }
    }

    fn game(&self) -> Option<GameId> {
        Some(self.0.duel.id)
    }
}

/// Records the game as void, and gives back to each player the rating points that it moved.
/// Later games keep the changes that they made.
pub async fn void_on_ladder(
    db: &mut Connection,
    duel: &Duel,
    by: &User,
    reason: Option<&str>,
    now: Time,
) -> Result<()> {
    require(!duel.is_open(), Refusal::GameStillOpen)?;
    players::register_on_server(db, duel.location.guild, by).await?;
    let is_new = voids::insert(db, duel.id, by.id, reason, now).await?;
    require(is_new, Refusal::AlreadyVoid)?;
    if let Ok([rating_change, _]) = rating_changes(db, duel.id).await? {
        let season = seasons::get(db, rating_change.season).await?;
        let players = Seat::BOTH.map(|seat| duel.player(seat).id);
        // Someone who has been forgotten is on no board.
        for player in players.into_iter().filter(|player| player.is_user()) {
            let standing = recount(db, &season, player).await?;
            standings::save(db, &season, player, &standing, now).await?;
        }
    }
    tracing::info!(game = %duel.id, server = %duel.location.guild, "game voided");
    Ok(())
}
