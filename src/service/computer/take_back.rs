//! Taking a move back, which only the computer allows.

use crate::ids::GameId;
use crate::rules::{Seat, Step};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{GameView, load_own_game};
use crate::service::refusal::Refusal;

/// Whether the player on turn has a decision to take back.
pub fn may_take_back(view: &GameView) -> bool {
    view.duel.level().is_some() && last_decision(&view.steps, view.duel.turn).is_some()
}

/// Undoes the caller's last decision and all that followed it. `stamp` is that of the board on
/// which they tapped, so that a double tap undoes only one.
pub async fn take_back(service: &Service, caller: &Caller, id: GameId, stamp: usize) -> Result<()> {
    let mut tx = service.db.write().await?;
    let (mut game, seat) = load_own_game(service, &mut tx, caller, id).await?;
    require(game.level().is_some(), Refusal::NoTakeBackAgainstPeople)?;
    require(
        game.stamp() == stamp && game.turn == seat,
        Refusal::StaleTakeBack,
    )?;
    let steps = game.replay(&mut tx).await?.steps();
    let kept = last_decision(steps, seat).ok_or(Refusal::NothingToTakeBack)?;
    game.rewind(&mut tx, kept, service.now()).await?;
    game.commit(service, tx).await
}

/// How many moves came before it.
fn last_decision(steps: &[Step], seat: Seat) -> Option<usize> {
    steps
        .iter()
        .rposition(|step| step.seat == seat && !step.is_forced_pick)
}
