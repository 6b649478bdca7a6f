//! Puzzles from a player's own reviewed games, which come back until they are solved.

use anyhow::Context;

use super::loaded::{PuzzleView, begin};
use super::solving::resume;
use crate::ai::Budget;
use crate::clock::Span;
use crate::ids::{PlayerId, PuzzleId};
use crate::puzzle::from_mistake;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::refusal::Refusal;
use crate::store::moves;
use crate::store::puzzles::attempts::{self, Attempt, PuzzleKind};
use crate::store::puzzles::mistakes;

/// After this long, a mistake that was not solved goes before those that are new.
const REST: Span = Span::hours(1);
/// Ten times what a review spends on a move.
const SEARCH: Budget = Budget::nodes(40_000);

pub async fn own_mistake(service: &Service, caller: &Caller) -> Result<PuzzleView> {
    let (player, now) = (caller.user.id, service.now());
    let unsolved = attempts::unsolved_mistake(&mut *service.db.read().await?, player).await?;
    let is_due = |attempt: &Attempt| attempt.is_unspoilt() || now - attempt.begun_at >= REST;
    if !unsolved.as_ref().is_some_and(is_due)
        && let Some(new) = examine_until_one_is_found(service, player).await?
    {
        return resume(service, caller, new).await;
    }
    let unsolved = unsolved.ok_or(Refusal::NoMistakes)?;
    if unsolved.is_unspoilt() {
        return resume(service, caller, unsolved.puzzle).await;
    }
    let again = Attempt {
        definition: unsolved.definition,
        played: unsolved.played,
        ..Attempt::new(player, unsolved.puzzle, PuzzleKind::Mistake, now)
    };
    begin(service, caller, again).await
}

/// A deeper search than the review's may find that a move was no mistake after all.
async fn examine_until_one_is_found(
    service: &Service,
    player: PlayerId,
) -> Result<Option<PuzzleId>> {
    let queue = &service.search_queue;
    let _request = queue.request(player).ok_or(Refusal::StillThinking)?;
    loop {
        let mut tx = service.db.read().await?;
        let Some(mistake) = mistakes::next_unexamined(&mut tx, player).await? else {
            return Ok(None);
        };
        let game = moves::replay(&mut tx, mistake.game).await?;
        drop(tx);
        let ply = usize::from(mistake.ply);
        let played = *game
            .history()
            .get(ply)
            .context("a review outruns its game")?;
        let search = move |time| from_mistake(game.after(ply), played, SEARCH.within(time));
        let puzzle = queue.think(player, search).await?;

        let mut tx = service.db.write().await?;
        let is_noted = mistakes::note_examined(&mut tx, player, mistake).await?;
        let attempt = puzzle.filter(|_| is_noted).map(|puzzle| {
            let (id, now) = (PuzzleId(puzzle.id()), service.now());
            Attempt {
                definition: Some(puzzle.to_string()),
                played: Some(played.to_string()),
                ..Attempt::new(player, id, PuzzleKind::Mistake, now)
            }
        });
        if let Some(attempt) = &attempt {
            attempts::save(&mut tx, attempt).await?;
        }
        service.commit(tx).await?;
        if attempt.is_some() || !is_noted {
            return Ok(attempt.map(|it| it.puzzle));
        }
    }
}
