//! The review of a finished game. It is worked out when someone first asks for it, and then stored.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Context;

use crate::ai::{MoveAnalysis, REVIEW_BUDGET, Review};
use crate::ids::{GameId, GuildId, PlayerId};
use crate::rules::{Action, Game, Hidden, Seat, Step, Table, View};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::game::{GameView, ended_game};
use crate::service::ladder::{FinishedGame, finished_game};
use crate::service::refusal::Refusal;
use crate::store::reviews::{self, ReviewedMove};
use crate::store::{history, moves};

/// A finished game with its review, for someone who may see all of it.
pub struct ReviewedGame {
    pub finished: FinishedGame,
    pub review: Review,
    /// `None` if they did not play in it.
    pub asker: Option<Seat>,
    game: Game,
}

/// The position in which one move of a finished game was chosen.
pub struct Decision {
    /// The number of moves made before it.
    pub ply: usize,
    /// What the deciding player knew.
    pub view: View,
    /// The moves before it.
    pub steps: Vec<Step>,
    /// The move that was made.
    pub step: Step,
    pub analysis: MoveAnalysis,
    pub hidden: Hidden,
}

impl ReviewedGame {
    pub fn id(&self) -> GameId {
        self.finished.duel.id
    }

    /// How many moves were made in it.
    pub fn moves(&self) -> usize {
        self.game.steps().len()
    }

    /// The decision that followed `ply` moves, unless the game ended there.
    pub fn decision(&self, ply: usize) -> Option<Decision> {
        let analysis = self.review.analyses().get(ply)?.clone();
        let game = self.game.after(ply);
        Some(Decision {
            ply,
            view: game.view(analysis.seat),
            steps: game.steps().to_vec(),
            step: self.game.steps().get(ply)?.clone(),
            hidden: game.hidden(),
            analysis,
        })
    }

    /// The table before each move.
    pub fn tables(&self) -> Vec<Table> {
        let states = self.game.states_before();
        states.map(|state| *state.table()).collect()
    }

    /// The last position, with what was still hidden in it.
    pub fn end(&self) -> (GameView, Hidden) {
        let view = GameView::new(self.finished.duel.clone(), &self.game, None);
        (view, self.game.hidden())
    }
}

/// The caller's last finished game in which a move was made, among those that they may see here.
pub async fn latest_game(service: &Service, caller: &Caller) -> Result<GameId> {
    let server = Some(caller.location.guild).filter(|&guild| guild != GuildId::NONE);
    let mut tx = service.db.read().await?;
    let latest = history::latest_played(&mut tx, caller.user.id, server).await?;
    Ok(latest.ok_or(Refusal::NoFinishedGame)?)
}

pub async fn review(service: &Service, caller: &Caller, id: GameId) -> Result<ReviewedGame> {
    let mut tx = service.db.read().await?;
    let duel = ended_game(&mut tx, caller, id).await?;
    let game = moves::replay(&mut tx, id).await?;
    let finished = finished_game(&mut tx, duel).await?;
    drop(tx);

    let analyses = analyses(service, caller.user.id, id, &game).await?;
    let inherited_moves = finished.duel.aids.replayed_from.unwrap_or_default();
    Ok(ReviewedGame {
        review: Review::new(analyses, game.table()).inheriting(inherited_moves),
        asker: finished.duel.seat_of(caller.user.id),
        finished,
        game,
    })
}

/// Reads the analysis of each move, and works out and stores any that is missing.
async fn analyses(
    service: &Service,
    asker: PlayerId,
    id: GameId,
    game: &Game,
) -> Result<Vec<MoveAnalysis>> {
    // Both players tend to ask as soon as the game ends. The second waits here for the first's work.
    let _only_one_at_work = service.reviews_under_way.enter(id).await;
    let stored = reviews::of_game(&mut *service.db.read().await?, id).await?;
    let history = game.history();
    let stored = stored.into_iter().filter_map(|it| {
        let played = *history.get(it.ply)?;
        Some((it.ply, from_stored(it, played)))
    });
    let mut analyses = BTreeMap::from_iter(stored);
    if analyses.len() < history.len() {
        let decisions = game.views_before().zip(history.iter().copied());
        let (plies, missing): (Vec<usize>, Vec<_>) = (decisions.enumerate())
            .filter(|(ply, _)| !analyses.contains_key(ply))
            .unzip();
        let judged = judge(service, asker, missing.into()).await?;
        let mut tx = service.db.write().await?;
        for (ply, analysis) in plies.into_iter().zip(judged) {
            reviews::insert(&mut tx, id, &to_stored(ply, &analysis)).await?;
            analyses.insert(ply, analysis);
        }
        service.commit(tx).await?;
    }
    Ok(analyses.into_values().collect())
}

/// Judges as many moves at a time as fit in one turn at the threads.
async fn judge(
    service: &Service,
    asker: PlayerId,
    decisions: Arc<[(View, Action)]>,
) -> Result<Vec<MoveAnalysis>> {
    let queue = &service.search_queue;
    let _request = queue.request(asker).ok_or(Refusal::StillThinking)?;
    let mut analyses = Vec::with_capacity(decisions.len());
    while analyses.len() < decisions.len() {
        let decisions = Arc::clone(&decisions);
        let think = move |time| {
            let start = Instant::now();
            for (view, played) in &decisions[analyses.len()..] {
                analyses.push(MoveAnalysis::of(view, *played, REVIEW_BUDGET)?);
                if start.elapsed() >= time {
                    break;
                }
            }
            Some(analyses)
        };
        let more = queue.think(asker, think).await?;
        analyses = more.context("a stored move is illegal")?;
    }
    Ok(analyses)
}

fn from_stored(stored: ReviewedMove, played: Action) -> MoveAnalysis {
    MoveAnalysis {
        seat: stored.seat,
        played,
        best: stored.best,
        best_chance: stored.best_chance,
        played_chance: stored.played_chance,
        revealed: stored.revealed,
        forced: stored.forced,
        played_line: stored.played_line,
        best_line: stored.best_line,
    }
}

fn to_stored(ply: usize, analysis: &MoveAnalysis) -> ReviewedMove {
    ReviewedMove {
        ply,
        seat: analysis.seat,
        best: analysis.best,
        best_chance: analysis.best_chance,
        played_chance: analysis.played_chance,
        revealed: analysis.revealed,
        forced: analysis.forced,
        best_line: analysis.best_line.clone(),
        played_line: analysis.played_line.clone(),
    }
}
