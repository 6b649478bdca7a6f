//! Analyses a finished game move by move, using only what the player knew at each move.

use std::ops::Range;
use std::time::Duration;

use super::budget::Budget;
use super::network::Network;
use super::position::{Position, with_position};
use super::questions::network_for;
use super::reward::{as_seen_by, reward};
use super::search::{SOLVED_CARDS, Search};
use super::solver::cards_to_the_end;
use crate::rules::{Action, Seat, Table, View};

/// The budget for each move of a review. Only a slow machine reaches the time limit.
pub const REVIEW_BUDGET: Budget = Budget::nodes(4_000).within(Duration::from_millis(150));
/// An ending gets this many times the nodes: the solver's nodes are cheap, and its results exact.
const ENDGAME_NODE_FACTOR: u64 = 50;
/// How many decisions of each player a review points out.
const COSTLIEST: usize = 3;
/// A smaller loss is within the error of the search.
const LEAST_COST: f32 = 0.01;

/// The analysis of one decision. Chances are those of the player who decided.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveAnalysis {
    pub seat: Seat,
    pub played: Action,
    /// The move played, unless a better one was found.
    pub best: Action,
    /// The winning chance with the best move.
    pub best_chance: f32,
    /// The winning chance with the move played, over all that it might have turned up.
    pub played_chance: f32,
    /// Whether the move turned up something that its player did not know.
    pub revealed: bool,
    /// Whether there was nothing else to choose.
    pub forced: bool,
    /// The moves likely to follow the one played. Like the next, it is empty if that was the best.
    pub played_line: Vec<Action>,
    pub best_line: Vec<Action>,
}

impl MoveAnalysis {
    /// Analyses a move without knowing what followed it. Returns `None` if it is illegal.
    pub fn of(view: &View, played: Action, budget: Budget) -> Option<MoveAnalysis> {
        let network = network_for(view)?;
        view.check(played).ok()?;
        with_position!(view, |position| MoveAnalysis::search(
            network, position, played, budget
        ))
    }

    fn search<P: Position>(
        network: &Network,
        position: &P,
        played: Action,
        budget: Budget,
    ) -> Option<MoveAnalysis> {
        let budget = match position.as_base().and_then(cards_to_the_end) {
            Some(..=SOLVED_CARDS) => Budget {
                nodes: budget.nodes.saturating_mul(ENDGAME_NODE_FACTOR),
                ..budget
            },
            _ => budget,
        };
        let mut search = Search::new(network, position, budget, 0)?;
        let advice = search.advise();
        let played_chance = if advice.action == position.representative(played) {
            advice.win
        } else {
            search.examine(played, advice.exact, budget)?
        };
        let (best, best_chance) = if advice.win > played_chance {
            (advice.action, advice.win)
        } else {
            (played, played_chance)
        };
        let mut line_after = |action| {
            if best == played {
                return Some(Vec::new());
            }
            // A forced win is found without the tree, which then knows nothing of what follows it.
            if advice.exact && search.line(action).is_empty() {
                search.examine(action, false, budget)?;
            }
            Some(search.line(action).into_iter().map(|(_, it)| it).collect())
        };
        Some(MoveAnalysis {
            seat: position.table().seat(),
            played,
            best,
            best_chance,
            played_chance,
            revealed: position.clone().play(played, 0, 0) > 1,
            forced: position.moves().len() == 1,
            played_line: line_after(played)?,
            best_line: line_after(best)?,
        })
    }

    /// The winning chance that the choice gave away.
    pub fn cost(&self) -> f32 {
        self.best_chance - self.played_chance
    }
}

/// A game's analyses, and what follows from them. Moves are indexed from 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    analyses: Vec<MoveAnalysis>,
    chances: Vec<f32>,
    inherited_moves: usize,
}

impl Review {
    /// Puts together the analyses of all the moves that led to that table.
    pub fn new(analyses: Vec<MoveAnalysis>, end: &Table) -> Review {
        let before = analyses.iter().map(|v| as_seen_by(v.seat, v.best_chance));
        let unfinished = || analyses.last().map(|v| as_seen_by(v.seat, v.played_chance));
        let result = end.outcome().map(|outcome| reward(outcome, Seat::First));
        Review {
            chances: before.chain(result.or_else(unfinished)).collect(),
            analyses,
            inherited_moves: 0,
        }
    }

    /// For a game that took over that many moves from another. They count for neither player.
    #[must_use]
    pub fn inheriting(self, inherited_moves: usize) -> Review {
        Review {
            inherited_moves,
            ..self
        }
    }

    /// The indices of the moves that were made in this game.
    pub fn own_moves(&self) -> Range<usize> {
        self.inherited_moves..self.analyses.len()
    }

    pub fn analyses(&self) -> &[MoveAnalysis] {
        &self.analyses
    }

    /// The first seat's winning chance before each move, and after the last.
    pub fn chances(&self) -> &[f32] {
        &self.chances
    }

    /// What the cards that a move turned up added to its player's chance; often negative.
    pub fn luck(&self, index: usize) -> f32 {
        match (self.analyses.get(index), self.chances.get(index + 1)) {
            (Some(analysis), Some(&after)) if analysis.revealed => {
                as_seen_by(analysis.seat, after) - analysis.played_chance
            }
            _ => 0.0,
        }
    }

    /// The indices of a seat's costliest decisions before the game was decided, the worst first.
    pub fn costliest(&self, seat: Seat) -> Vec<usize> {
        let cost = |index: usize| self.analyses[index].cost();
        let mut mistakes: Vec<usize> = self
            .own_moves()
            .filter(|&index| self.analyses[index].seat == seat && cost(index) >= LEAST_COST)
            .filter(|&index| !self.analyses[index].chances().is_decided())
            .collect();
        mistakes.sort_by(|&a, &b| cost(b).total_cmp(&cost(a)));
        mistakes.truncate(COSTLIEST);
        mistakes
    }
}
