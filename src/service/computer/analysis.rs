//! Hints and reviews. An open game between people has no review, and hints only by agreement.

use std::sync::Arc;
use std::time::Instant;

use anyhow::Context;

use crate::ai::{self, Advice, Budget, MoveAnalysis, REVIEW_BUDGET, Review, TimeLimit};
use crate::ids::{GameId, PlayerId};
use crate::rules::{Action, Step, Table, View};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{GameView, ended_game, own_game};
use crate::service::refusal::Refusal;
use crate::store::games::Duel;
use crate::store::moves;

pub struct Hint {
    /// The position for which the advice holds.
    pub view: GameView,
    pub advice: Advice,
}

pub struct Reviewed {
    pub duel: Duel,
    pub review: Review,
    /// The position before each move.
    pub tables: Vec<Table>,
    pub steps: Vec<Step>,
}

/// What full strength would do in the visitor's place, knowing only what they know.
pub async fn hint(service: &Service, caller: &Caller, id: GameId) -> Result<Hint> {
    let mut tx = service.db.read().await?;
    let (duel, seat) = own_game(&mut tx, caller, id).await?;
    require(duel.allows_hints(), Refusal::NoHintAgainstPeople)?;
    let game = moves::replay(&mut tx, id).await?;
    let view = GameView::new(duel, &game, Some(seat));
    drop(tx);
    require(view.viewer_decides(), Refusal::NotYourTurn)?;

    let (asker, known) = (caller.user.id, game.view(seat));
    let _request = service
        .search_queue
        .request(asker)
        .ok_or(Refusal::StillThinking)?;
    let think = move |time| ai::advise(&known, Budget::time(TimeLimit::Wall(time)), 0);
    let advice = service.search_queue.think(asker, think).await?;
    let advice = advice.ok_or(Refusal::GameOver)?;
    Ok(Hint { view, advice })
}

/// Reviews a finished game. Nothing is stored, as asking again costs about a second.
pub async fn review(service: &Service, caller: &Caller, id: GameId) -> Result<Reviewed> {
    let mut tx = service.db.read().await?;
    let duel = ended_game(&mut tx, caller, id).await?;
    let game = moves::replay(&mut tx, id).await?;
    drop(tx);
    require(!game.steps().is_empty(), Refusal::NothingToReview)?;

    let asker = caller.user.id;
    let _request = service
        .search_queue
        .request(asker)
        .ok_or(Refusal::StillThinking)?;
    let actions = game.history().iter().copied();
    let decisions: Arc<[_]> = game.views_before().zip(actions).collect();
    let analyses = judge(service, asker, &decisions).await?;
    Ok(Reviewed {
        duel,
        review: Review::new(analyses, game.table()),
        tables: decisions.iter().map(|(view, _)| *view.table()).collect(),
        steps: game.steps().to_vec(),
    })
}

/// Judges as many moves at a time as fit in one turn at the threads.
async fn judge(
    service: &Service,
    asker: PlayerId,
    decisions: &Arc<[(View, Action)]>,
) -> Result<Vec<MoveAnalysis>> {
    let mut analyses = Vec::with_capacity(decisions.len());
    while analyses.len() < decisions.len() {
        let decisions = Arc::clone(decisions);
        let think = move |time| {
            let start = Instant::now();
            for (view, action) in &decisions[analyses.len()..] {
                analyses.push(MoveAnalysis::of(view, *action, REVIEW_BUDGET)?);
                if start.elapsed() >= time {
                    break;
                }
            }
            Some(analyses)
        };
        let more = service.search_queue.think(asker, think).await?;
        analyses = more.context("a stored move is illegal")?;
    }
    Ok(analyses)
}
