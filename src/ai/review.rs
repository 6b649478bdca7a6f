//! Judges a finished game move by move, each by what its player knew.

use std::time::Duration;

use super::budget::Budget;
use super::chance::ChanceDealer;
use super::network::Network;
use super::reward;
use super::search::{SOLVED_CARDS, Search};
use super::solver::cards_to_the_end;
use crate::rules::{Move, Seat, State, Table};

/// The thinking for each move of a review. The time binds only on a slow machine.
pub const REVIEW_BUDGET: Budget = Budget::nodes(4_000).within(Duration::from_millis(150));
/// An ending gets this many times the nodes: the solver's are cheap, and its verdicts exact.
const ENDGAME_NODE_FACTOR: u64 = 50;
/// How many decisions of each player a review points out.
const COSTLIEST: usize = 3;
/// A smaller loss is within the error of the search.
const LEAST_COST: f32 = 0.01;

/// One decision, judged. Chances are those of the player who decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub seat: Seat,
    pub played: Move,
    /// The move played, unless a better one was found.
    pub best: Move,
    /// The winning chance with the best move.
    pub best_chance: f32,
    /// The winning chance with the move played, over all that it might have turned up.
    pub played_chance: f32,
    /// Whether the move turned up something that nobody knew.
    pub revealed: bool,
}

impl Verdict {
    /// Judges a move afresh, knowing nothing of what followed. Nothing, if it is illegal.
    pub fn on(state: &State, played: Move, budget: Budget) -> Option<Verdict> {
        let budget = match cards_to_the_end(state) {
            Some(..=SOLVED_CARDS) => Budget {
                nodes: budget.nodes.saturating_mul(ENDGAME_NODE_FACTOR),
                ..budget
            },
            _ => budget,
        };
        let mut search = Search::new(Network::built_in(), state, budget, 0)?;
        let advice = search.advise();
        let played_chance = if advice.mv == played {
            advice.win
        } else {
            search.examine(played, advice.exact, budget)?
        };
        let (best, best_chance) = if advice.win > played_chance {
            (advice.mv, advice.win)
        } else {
            (played, played_chance)
        };
        Some(Verdict {
            seat: state.table().seat(),
            played,
            best,
            best_chance,
            played_chance,
            revealed: ChanceDealer::play(&mut state.clone(), played, 0, 0) > 1,
        })
    }

    /// The winning chance that the choice gave away.
    pub fn cost(&self) -> f32 {
        self.best_chance - self.played_chance
    }
}

/// A game's verdicts, and what follows from them. Moves are indexed from 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    verdicts: Vec<Verdict>,
    chances: Vec<f32>,
}

impl Review {
    /// Puts together the verdicts on all the moves that led to that table.
    pub fn new(verdicts: Vec<Verdict>, end: &Table) -> Review {
        let before = verdicts.iter().map(|v| as_seen_by(v.seat, v.best_chance));
        let unfinished = || verdicts.last().map(|v| as_seen_by(v.seat, v.played_chance));
        let result = end.outcome().map(|outcome| reward(outcome, Seat::First));
        Review {
            chances: before.chain(result.or_else(unfinished)).collect(),
            verdicts,
        }
    }

    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// The first seat's winning chance before each move, and after the last.
    pub fn chances(&self) -> &[f32] {
        &self.chances
    }

    /// What the cards that a move turned up added to its player's chance; often negative.
    pub fn luck(&self, index: usize) -> f32 {
        match (self.verdicts.get(index), self.chances.get(index + 1)) {
            (Some(verdict), Some(&after)) if verdict.revealed => {
                as_seen_by(verdict.seat, after) - verdict.played_chance
            }
            _ => 0.0,
        }
    }

    /// The indices of a seat's costliest decisions, the worst first.
    pub fn costliest(&self, seat: Seat) -> Vec<usize> {
        let cost = |index: usize| self.verdicts[index].cost();
        let mut mistakes: Vec<usize> = (0..self.verdicts.len())
            .filter(|&index| self.verdicts[index].seat == seat && cost(index) >= LEAST_COST)
            .collect();
        mistakes.sort_by(|&a, &b| cost(b).total_cmp(&cost(a)));
        mistakes.truncate(COSTLIEST);
        mistakes
    }
}

/// Turns the first seat's chance into that seat's, and back.
fn as_seen_by(seat: Seat, chance: f32) -> f32 {
    match seat {
        Seat::First => chance,
        Seat::Second => 1.0 - chance,
    }
}
