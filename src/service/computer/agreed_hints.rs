//! When a game has hints: always against the computer, and between people once both allow them.

use crate::ids::GameId;
use crate::rules::Seat;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{load_own_game, own_game};
use crate::service::refusal::Refusal;
use crate::store::games::Duel;
use crate::store::outbox::Change;

impl Duel {
    pub fn allows_hints(&self) -> bool {
        self.computer_level.is_some() || self.aids.has_agreed_hints()
    }

    /// Whether it is a game between people that counts for no rating and no league.
    pub fn may_agree_on_hints(&self) -> bool {
        self.computer_level.is_none() && !self.rated && self.league.is_none()
    }
}

/// A game in which the caller may allow hints, with their seat.
pub async fn hint_terms(service: &Service, caller: &Caller, id: GameId) -> Result<(Duel, Seat)> {
    let (duel, seat) = own_game(&mut *service.db.read().await?, caller, id).await?;
    require(duel.may_agree_on_hints(), Refusal::HintsNeedCasualGame)?;
    Ok((duel, seat))
}

/// Gives or withdraws the caller's consent. Once both have given it, it stands and marks the game.
pub async fn allow_hints(
    service: &Service,
    caller: &Caller,
    id: GameId,
    allows: bool,
) -> Result<(Duel, Seat)> {
    let mut tx = service.db.write().await?;
    let (mut game, seat) = load_own_game(service, &mut tx, caller, id).await?;
    require(game.may_agree_on_hints(), Refusal::HintsNeedCasualGame)?;
    if game.aids.allows_hints[seat] != allows && !game.allows_hints() {
        let consent = |duel: &mut Duel| duel.aids.allows_hints[seat] = allows;
        game.update(&mut tx, Change::Edit, service.now(), consent)
            .await?;
        service.commit(tx).await?;
    }
    Ok((game.into_duel(), seat))
}
