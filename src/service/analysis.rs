//! Hints and reviews. Neither is ever given for an open game between people.

use std::sync::Arc;
use std::time::Instant;

use anyhow::Context;

use super::error::require;
use super::history::finished_duel;
use super::sight::seated;
use super::{Duel, Refusal, Result, Service, Sight, Visitor};
use crate::ai::{self, Advice, Budget, REVIEW_BUDGET, Review, TimeLimit, Verdict};
use crate::ids::{GameId, PlayerId};
use crate::rules::{Move, State, Step, Table};
use crate::store::moves;

pub struct Hint {
    /// The position for which the advice holds.
    pub sight: Sight,
    pub advice: Advice,
}

pub struct Reviewed {
    pub duel: Duel,
    pub review: Review,
    /// The position before each move.
    pub tables: Vec<Table>,
    pub steps: Vec<Step>,
}

impl Service {
    /// What full strength would do in the visitor's place, knowing only what they know.
    pub async fn hint(&self, visitor: &Visitor, id: GameId) -> Result<Hint> {
        let mut tx = self.db.read().await?;
        let (duel, seat) = seated(&mut tx, visitor, id).await?;
        require(duel.level().is_some(), Refusal::NoHintAgainstPeople)?;
        let sight = Sight::new(duel, &moves::replay(&mut tx, id).await?, Some(seat));
        drop(tx);
        require(sight.viewer_decides(), Refusal::NotYourTurn)?;

        let (asker, state) = (visitor.person.id, sight.state);
        let _request = self.thinkers.request(asker).ok_or(Refusal::StillThinking)?;
        let think = move |time| ai::advise(&state, Budget::time(TimeLimit::Wall(time)), 0);
        let advice = self.thinkers.think(asker, think).await?;
        let advice = advice.ok_or(Refusal::GameOver)?;
        Ok(Hint { sight, advice })
    }

    /// Reviews a finished game. Nothing is stored, as asking again costs about a second.
    pub async fn review(&self, visitor: &Visitor, id: GameId) -> Result<Reviewed> {
        let mut tx = self.db.read().await?;
        let duel = finished_duel(&mut tx, visitor, id).await?;
        let game = moves::replay(&mut tx, id).await?;
        drop(tx);
        require(!game.steps().is_empty(), Refusal::NothingToReview)?;

        let asker = visitor.person.id;
        let _request = self.thinkers.request(asker).ok_or(Refusal::StillThinking)?;
        let moves = game.steps().iter().map(|step| step.mv);
        let decisions: Arc<[_]> = game.states_before().zip(moves).collect();
        let verdicts = self.judge(asker, &decisions).await?;
        Ok(Reviewed {
            duel,
            review: Review::new(verdicts, game.table()),
            tables: decisions.iter().map(|(state, _)| *state.table()).collect(),
            steps: game.steps().to_vec(),
        })
    }

    /// Judges as many moves at a time as fit in one turn at the threads.
    async fn judge(
        &self,
        asker: PlayerId,
        decisions: &Arc<[(State, Move)]>,
    ) -> Result<Vec<Verdict>> {
        let mut verdicts = Vec::with_capacity(decisions.len());
        while verdicts.len() < decisions.len() {
            let decisions = Arc::clone(decisions);
            let think = move |time| {
                let start = Instant::now();
                for (state, mv) in &decisions[verdicts.len()..] {
                    verdicts.push(Verdict::on(state, *mv, REVIEW_BUDGET)?);
                    if start.elapsed() >= time {
                        break;
                    }
                }
                Some(verdicts)
            };
            let more = self.thinkers.think(asker, think).await?;
            verdicts = more.context("a stored move is illegal")?;
        }
        Ok(verdicts)
    }
}
