//! The puzzle of the day, which is the same for everyone.

use super::daily_post::list_solver;
use super::loaded::{LoadedAttempt, PuzzleView, begin};
use super::rated::rated;
use crate::clock::Day;
use crate::ids::PuzzleId;
use crate::puzzle::Collection;
use crate::rules::RuleSet;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::puzzles::attempts::{self, Attempt, AttemptState, PuzzleKind};

/// Today's puzzle, as far as the caller has come. If they have solved it elsewhere, this server's
/// post now names them too.
pub async fn daily(service: &Service, caller: &Caller) -> Result<PuzzleView> {
    let (player, now) = (caller.user.id, service.now());
    let id = PuzzleId(Collection::shipped().daily(Day::of(now).0).id);
    let mut tx = service.db.write().await?;
    let found = attempts::find(&mut tx, player, id).await?;
    if !found.is_some_and(|it| it.kind == PuzzleKind::Daily && Day::of(it.begun_at) == Day::of(now))
    {
        drop(tx);
        let attempt = Attempt::new(player, id, PuzzleKind::Daily, now);
        return begin(service, caller, attempt).await;
    }
    let loaded = LoadedAttempt::find(&mut tx, player, id).await?;
    if loaded.attempt.state == AttemptState::Solved {
        list_solver(&mut tx, caller, &loaded.attempt, now).await?;
    }
    let view = loaded.view(&mut tx, now).await?;
    service.commit(tx).await?;
    Ok(view)
}

/// Today's puzzle until the caller is done with it, and after that a rated one.
pub async fn daily_or_rated(
    service: &Service,
    caller: &Caller,
    rules: RuleSet,
) -> Result<PuzzleView> {
    let todays = daily(service, caller).await?;
    match todays.state {
        AttemptState::Open => Ok(todays),
        AttemptState::Solved | AttemptState::Shown => rated(service, caller, rules).await,
    }
}
