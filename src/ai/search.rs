//! The search at full strength: the tree search, and the solver for the last cards of the game.

use super::budget::{Budget, BudgetMeter};
use super::calibration::calibrated;
use super::forced_win::forced_win;
use super::network::Network;
use super::solver::{Solver, cards_to_the_end};
use super::tree::{Edge, Tree};
use crate::rules::{Move, State};

/// With at most this many cards left, the solver may have the whole budget.
pub const SOLVED_CARDS: usize = 8;
/// With at most this many, the solver is tried with a part of the budget.
const SOLVABLE_CARDS: usize = 10;
const SOLVER_ATTEMPT_SHARE: f32 = 0.5;
/// The tree is searched before the solver runs. That orders the solver's moves, and gives an
/// answer if the solver runs out of budget.
const SIMULATIONS_BEFORE_SOLVING: u32 = 1_500;
/// Keeps a tree to about 40 MB.
const MOST_SIMULATIONS: u32 = 200_000;

/// A recommended move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub mv: Move,
    /// The mover's winning chance after it, a shared victory counting half.
    pub win: f32,
    /// Whether that is proven rather than estimated.
    pub exact: bool,
}

/// The best move that the budget finds, unless the game is over.
pub fn advise(state: &State, budget: Budget, seed: u64) -> Option<Advice> {
    Some(Search::new(Network::built_in(), state, budget, seed)?.advise())
}

/// The search of one position.
pub struct Search<'a> {
    network: &'a Network,
    state: &'a State,
    tree: Tree<'a>,
    meter: BudgetMeter,
}

impl<'a> Search<'a> {
    /// Returns `None` if there is no legal move.
    pub fn new(network: &'a Network, state: &'a State, budget: Budget, seed: u64) -> Option<Self> {
        if state.legal_moves().is_empty() {
            return None;
        }
        let mut meter = BudgetMeter::start(budget);
        meter.spend_within(1.0);
        Some(Search {
            network,
            state,
            tree: Tree::new(network, state, seed),
            meter,
        })
    }

    /// The nodes spent so far.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }

    pub fn advise(&mut self) -> Advice {
        let state = self.state;
        if let Some(mv) = forced_win(state, &mut self.meter) {
            let (win, exact) = (1.0, true);
            return Advice { mv, win, exact };
        }
        if let Some(cards @ ..=SOLVABLE_CARDS) = cards_to_the_end(state) {
            self.grow(SIMULATIONS_BEFORE_SOLVING);
            let share = match cards {
                ..=SOLVED_CARDS => 1.0,
                _ => SOLVER_ATTEMPT_SHARE,
            };
            let moves: Vec<Move> = self.ranked().iter().map(|edge| edge.mv).collect();
            if !self.tree.is_proven()
                && let Some((mv, win)) = self.solver(share).best_of(state, &moves)
            {
                let exact = true;
                return Advice { mv, win, exact };
            }
        }
        self.grow(MOST_SIMULATIONS);
        self.leader()
    }

    /// After [`Search::advise`], spends a further budget on one move, so that its winning chance
    /// can fairly be compared with the advice. Returns `None` if the move is illegal.
    pub fn examine(&mut self, mv: Move, exactly: bool, budget: Budget) -> Option<f32> {
        let index = self.tree.moves().iter().position(|edge| edge.mv == mv)?;
        self.meter = BudgetMeter::start(budget);
        let state = self.state;
        if exactly
            && cards_to_the_end(state).is_some_and(|cards| cards <= SOLVABLE_CARDS)
            && let Some((_, win)) = self.solver(SOLVER_ATTEMPT_SHARE).best_of(state, &[mv])
        {
            return Some(win);
        }
        let enough = self.ranked()[0].visits.max(SIMULATIONS_BEFORE_SOLVING);
        loop {
            self.tree.simulate_move(index);
            let edge = &self.tree.moves()[index];
            if edge.proven || edge.visits >= enough || !self.meter.spend_within(1.0) {
                return Some(self.chance_after(edge));
            }
        }
    }

    fn solver(&mut self, share: f32) -> Solver<'_> {
        Solver::new(self.network, &mut self.meter, share)
    }

    fn grow(&mut self, most: u32) {
        for done in 1..=most {
            let settled = done % 1024 == 0 && self.is_settled((most - done) as f32);
            if settled || self.tree.is_proven() || !self.meter.spend_within(1.0) {
                return;
            }
            self.tree.simulate();
        }
    }

    /// Whether no move could still overtake the most visited one.
    fn is_settled(&self, room: f32) -> bool {
        let ranked = self.ranked();
        let runner_up = ranked.get(1).map(|edge| edge.visits);
        runner_up.is_none_or(|visits| {
            ranked[0].visits.saturating_sub(visits) as f32 > room.min(self.meter.nodes_left())
        })
    }

    /// The moves, most visited first. Visits depend less on a lucky sample than values do.
    fn ranked(&self) -> Vec<&Edge> {
        let mut edges: Vec<&Edge> = self.tree.moves().iter().collect();
        let rank = |edge: &Edge| (!edge.is_lost(), edge.visits as f32 + edge.prior);
        edges.sort_by(|a, b| {
            let (a, b) = (rank(a), rank(b));
            b.0.cmp(&a.0).then(b.1.total_cmp(&a.1))
        });
        edges
    }

    fn chance_after(&self, edge: &Edge) -> f32 {
        if edge.proven {
            edge.value
        } else {
            calibrated(edge.value, self.state.table().seat())
        }
    }

    fn leader(&self) -> Advice {
        let ranked = self.ranked();
        let best = ranked.iter().fold(ranked[0], |best, &edge| {
            let is_surely_better = edge.proven && (edge.value, true) > (best.value, best.proven);
            if is_surely_better { edge } else { best }
        });
        Advice {
            mv: best.mv,
            win: match best.visits {
                0 => calibrated(self.tree.value(), self.state.table().seat()),
                _ => self.chance_after(best),
            },
            exact: self.tree.is_proven(),
        }
    }
}
