//! Taking a finished game off the ladder.

use super::error::require;
use super::history::finished_duel;
use super::settle::{recount, settlement};
use super::{Duel, Person, Refusal, Result, Service, Visitor};
use crate::clock::Time;
use crate::ids::GameId;
use crate::rules::Seat;
use crate::store::outbox::{self, Change, Thing};
use crate::store::{Connection, players, seasons, standings, voids};

impl Service {
    /// Voids a game and announces that where the visitor is.
    /// The caller has checked that the visitor may manage the server.
    pub async fn void_game(
        &self,
        visitor: &Visitor,
        id: GameId,
        reason: Option<&str>,
    ) -> Result<()> {
        let here = (visitor.server()?, visitor.place.channel);
        // It is not done in secret.
        require(visitor.place.may_post, Refusal::CannotPost)?;
        let (mut tx, now) = (self.db.write().await?, self.now());
        let duel = finished_duel(&mut tx, visitor, id).await?;
        void(&mut tx, &duel, &visitor.person, reason, now).await?;
        outbox::mark(&mut tx, Thing::VoidNotice(id), here, Change::Repost, now).await?;
        self.commit(tx).await
    }
}

/// Records the game as void, and gives back to each player the rating points that it moved.
/// Later games keep the changes that they made.
pub(super) async fn void(
    db: &mut Connection,
    duel: &Duel,
    by: &Person,
    reason: Option<&str>,
    now: Time,
) -> Result<()> {
    require(!duel.is_open(), Refusal::GameStillOpen)?;
    players::enrol(db, duel.site.guild, by).await?;
    let is_new = voids::insert(db, duel.id, by.id, reason, now).await?;
    require(is_new, Refusal::AlreadyVoid)?;
    if let Ok([adjustment, _]) = settlement(db, duel.id).await? {
        let season = seasons::get(db, adjustment.season).await?;
        let players = Seat::BOTH.map(|seat| duel.member(seat).id);
        // Someone who has been forgotten is on no board.
        for player in players.into_iter().filter(|player| player.is_user()) {
            let standing = recount(db, &season, player).await?;
            standings::save(db, &season, player, &standing, now).await?;
        }
    }
    tracing::info!(game = %duel.id, server = %duel.site.guild, "game voided");
    Ok(())
}
