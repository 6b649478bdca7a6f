//! A stored attempt together with its puzzle, and what its player may see of both.

use anyhow::Context;

use crate::clock::{Day, Time};
use crate::ids::{PlayerId, PuzzleId};
use crate::puzzle::{Answer, Collection, Puzzle};
use crate::rating::Rating;
use crate::rules::{Action, Game, Step, Table, View};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::refusal::Refusal;
use crate::store::puzzles::attempts::{self, Attempt, AttemptState, PuzzleKind};
use crate::store::puzzles::solvers;
use crate::store::{Connection, players};

/// A puzzle as far as its solver has come.
pub struct PuzzleView {
    pub id: PuzzleId,
    pub kind: PuzzleKind,
    pub state: AttemptState,
    pub has_missed: bool,
    /// It must not be shown while the attempt is open.
    pub answer: Answer,
    /// For a mistake, the move that the player made in the game.
    pub played: Option<Action>,
    /// The position at which the puzzle begins, and the number of moves that led to it.
    pub start: (Table, usize),
    pub view: View,
    pub steps: Vec<Step>,
    /// The solver's puzzle rating, once a puzzle has changed it.
    pub rating: Option<Rating>,
    /// What this very tap did to that rating.
    pub rating_change: Option<i64>,
    pub streak: u32,
    pub next_daily_at: Time,
}

#[derive(Clone)]
pub(super) struct LoadedAttempt {
    pub attempt: Attempt,
    pub puzzle: Puzzle,
    /// The puzzle's game, with the moves made since.
    pub game: Game,
}

impl LoadedAttempt {
    /// Returns `None` if its puzzle shipped with another version and no longer does.
    pub fn of(attempt: Attempt) -> Result<Option<LoadedAttempt>> {
        let shipped = Collection::shipped().find(attempt.puzzle.0);
        let puzzle: Puzzle = match (&attempt.definition, shipped) {
            (Some(definition), _) => definition.parse()?,
            (None, Some(entry)) => entry.puzzle(),
            (None, None) => return Ok(None),
        };
        let mut game = puzzle.game.clone();
        for text in attempt.moves.lines() {
            let played = text.parse().ok().and_then(|action| game.act(action).ok());
            played.context("a puzzle's stored move cannot be replayed")?;
        }
        Ok(Some(LoadedAttempt {
            attempt,
            puzzle,
            game,
        }))
    }

    pub async fn find(db: &mut Connection, player: PlayerId, id: PuzzleId) -> Result<Self> {
        let attempt = attempts::find(db, player, id).await?;
        let loaded = LoadedAttempt::of(attempt.ok_or(Refusal::NoSuchPuzzle)?)?;
        Ok(loaded.ok_or(Refusal::NoSuchPuzzle)?)
    }

    pub fn advance_to(&mut self, game: Game) {
        let made = &game.history()[self.puzzle.game.steps().len()..];
        self.attempt.moves = Vec::from_iter(made.iter().map(Action::to_string)).join("\n");
        self.game = game;
    }

    pub async fn view(self, db: &mut Connection, now: Time) -> Result<PuzzleView> {
        let (attempt, puzzle, today) = (self.attempt, self.puzzle, Day::of(now));
        let solver = solvers::find(db, attempt.player).await?;
        Ok(PuzzleView {
            id: attempt.puzzle,
            kind: attempt.kind,
            state: attempt.state,
            has_missed: attempt.has_missed,
            played: attempt.played.and_then(|text| text.parse().ok()),
            start: (*puzzle.game.table(), puzzle.game.steps().len()),
            view: self.game.view(puzzle.seat()),
            steps: self.game.steps().to_vec(),
            answer: puzzle.answer,
            rating: solver.rated_at.map(|_| solver.rating),
            rating_change: None,
            streak: solver.streak(today),
            next_daily_at: today.next().start(),
        })
    }
}

/// Stores a new attempt, in place of any earlier one at the same puzzle.
pub(super) async fn begin(
    service: &Service,
    caller: &Caller,
    attempt: Attempt,
) -> Result<PuzzleView> {
    let mut tx = service.db.write().await?;
    players::register(&mut tx, &caller.user).await?;
    attempts::save(&mut tx, &attempt).await?;
    let loaded = LoadedAttempt::of(attempt)?.ok_or(Refusal::NoSuchPuzzle)?;
    let view = loaded.view(&mut tx, service.now()).await?;
    service.commit(tx).await?;
    Ok(view)
}
