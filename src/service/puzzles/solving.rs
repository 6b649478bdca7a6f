//! Moving in a puzzle and giving up, and what that does to the player's rating and streak.

use super::daily_post::list_solver;
use super::loaded::{LoadedAttempt, PuzzleView};
use crate::clock::{Day, Span, Time};
use crate::ids::PuzzleId;
use crate::puzzle::{self, Verdict};
use crate::rating::{GameResult, Rating};
use crate::rules::{Action, Move};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::refusal::Refusal;
use crate::store::Connection;
use crate::store::puzzles::attempts::{self, Attempt, AttemptState, PuzzleKind};
use crate::store::puzzles::solvers;

/// A puzzle's rating is only an estimate, so it counts as an opponent who is not well known.
const PUZZLE_DEVIATION: f64 = 150.0;

pub enum Judged {
    Right(PuzzleView),
    /// The position is as it was, with the opponent's likeliest answer to the move, if any.
    Wrong(PuzzleView, Option<Move>),
    /// Another tap came first, and this one changed nothing.
    Overtaken(PuzzleView),
}

/// A puzzle that the caller has been set, as far as they have come.
pub async fn resume(service: &Service, caller: &Caller, id: PuzzleId) -> Result<PuzzleView> {
    let mut tx = service.db.read().await?;
    let loaded = LoadedAttempt::find(&mut tx, caller.user.id, id).await?;
    loaded.view(&mut tx, service.now()).await
}

/// Judges a legal action in the position that the caller was shown.
pub async fn play(
    service: &Service,
    caller: &Caller,
    shown: &PuzzleView,
    action: Action,
) -> Result<Judged> {
    let player = caller.user.id;
    let mut loaded = LoadedAttempt::find(&mut *service.db.read().await?, player, shown.id).await?;
    let before = loaded.attempt.clone();
    if before.state != AttemptState::Open || loaded.game.steps().len() != shown.steps.len() {
        return Ok(Judged::Overtaken(resume(service, caller, shown.id).await?));
    }
    let judged = loaded.clone();
    let judge = move |time| puzzle::judge(&judged.puzzle, &judged.game, action, time);
    let verdict = service.search_queue.think(player, judge).await?;
    match &verdict {
        Verdict::GoOn(game) => loaded.advance_to(game.clone()),
        Verdict::Solved(game) => {
            loaded.advance_to(game.clone());
            loaded.attempt.state = AttemptState::Solved;
        }
        Verdict::Wrong { .. } => loaded.attempt.has_missed = true,
    }
    Ok(
        match (save(service, caller, &before, loaded).await?, verdict) {
            (None, _) => Judged::Overtaken(resume(service, caller, shown.id).await?),
            (Some(view), Verdict::Wrong { reply }) => Judged::Wrong(view, reply),
            (Some(view), Verdict::GoOn(_) | Verdict::Solved(_)) => Judged::Right(view),
        },
    )
}

/// Ends an open attempt by playing the solution.
pub async fn give_up(service: &Service, caller: &Caller, id: PuzzleId) -> Result<PuzzleView> {
    let player = caller.user.id;
    let mut loaded = LoadedAttempt::find(&mut *service.db.read().await?, player, id).await?;
    let before = loaded.attempt.clone();
    if before.state == AttemptState::Open {
        let solve = move |_| {
            loaded.advance_to(puzzle::solved(&loaded.puzzle, loaded.game.clone()));
            loaded.attempt.state = AttemptState::Shown;
            loaded
        };
        let loaded = service.search_queue.think(player, solve).await?;
        if let Some(view) = save(service, caller, &before, loaded).await? {
            return Ok(view);
        }
    }
    resume(service, caller, id).await
}

/// Returns `None`, and changes nothing, if the stored attempt is no longer as it was `before`.
async fn save(
    service: &Service,
    caller: &Caller,
    before: &Attempt,
    mut loaded: LoadedAttempt,
) -> Result<Option<PuzzleView>> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let stored = attempts::find(&mut tx, before.player, before.puzzle).await?;
    require(stored.is_some(), Refusal::NoSuchPuzzle)?;
    if stored.as_ref() != Some(before) {
        return Ok(None);
    }
    let rating_change = settle_rating(&mut tx, &mut loaded, now).await?;
    let attempt = &loaded.attempt;
    attempts::save(&mut tx, attempt).await?;
    let is_todays = attempt.kind == PuzzleKind::Daily && Day::of(attempt.begun_at) == Day::of(now);
    if is_todays && attempt.state == AttemptState::Solved {
        let mut solver = solvers::find(&mut tx, attempt.player).await?;
        solver.extend_streak(Day::of(now));
        solvers::save(&mut tx, attempt.player, &solver).await?;
        list_solver(&mut tx, caller, attempt, now).await?;
    }
    let view = loaded.view(&mut tx, now).await?;
    service.commit(tx).await?;
    Ok(Some(PuzzleView {
        rating_change,
        ..view
    }))
}

/// Rates an attempt at its first wrong move or at its end, and returns the change in points.
async fn settle_rating(
    db: &mut Connection,
    loaded: &mut LoadedAttempt,
    now: Time,
) -> Result<Option<i64>> {
    let attempt = &mut loaded.attempt;
    if !attempt.is_at_stake || attempt.is_unspoilt() {
        return Ok(None);
    }
    attempt.is_at_stake = false;
    let result = match attempt.state {
        AttemptState::Solved => GameResult::Win,
        AttemptState::Open | AttemptState::Shown => GameResult::Loss,
    };
    let puzzle = Rating {
        value: loaded.puzzle.answer.rating.into(),
        deviation: PUZZLE_DEVIATION,
        ..Rating::NEW
    };
    let mut solver = solvers::find(db, attempt.player).await?;
    let (before, idle) = (solver.rating, solver.rated_at.map(|at| now - at));
    let rested = before.after_idle(idle.unwrap_or(Span::ZERO));
    (solver.rating, solver.rated_at) = (rested.after(&[(puzzle, result)]), Some(now));
    solvers::save(db, attempt.player, &solver).await?;
    Ok(Some(solver.rating.points() - before.points()))
}
