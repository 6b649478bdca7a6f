//! The search at full strength: the tree search, and the solver for the last cards of the game.

mod ranking;

use super::budget::{Budget, BudgetMeter};
use super::forced_win::{first_move_of_a_win, forces_a_win};
use super::network::Network;
use super::position::Position;
use super::solver::{Solver, cards_to_the_end};
use super::tree::{Edge, Tree};
use crate::rules::{Action, Move, Seat};
pub use ranking::RankedMove;

/// With at most this many cards left, the solver nearly always finishes.
pub const SOLVED_CARDS: usize = 8;
const SOLVER_SHARE: f32 = 0.8;
/// With at most this many it often does, so it is tried if the budget is large.
const SOLVABLE_CARDS: usize = 10;
const SOLVER_ATTEMPT_SHARE: f32 = 0.5;
const FEWEST_NODES_FOR_AN_ATTEMPT: f32 = 20_000.0;
/// The tree is searched before the solver runs, which orders the solver's moves.
const SIMULATIONS_BEFORE_SOLVING: u32 = 1_500;
const SHARE_BEFORE_SOLVING: f32 = 0.25;
const MOST_SIMULATIONS: u32 = 200_000;

/// A recommended move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub action: Action,
    /// The mover's winning chance after it, a shared victory counting half.
    pub win: f32,
    /// Whether that is proven, for every card and secret, rather than estimated.
    pub exact: bool,
}

impl Advice {
    fn proven(action: Action, win: f32) -> Advice {
        let exact = true;
        Advice { action, win, exact }
    }
}

/// The search of one position.
pub struct Search<'a, P> {
    network: &'a Network,
    position: &'a P,
    tree: Tree<'a, P>,
    meter: BudgetMeter,
}

impl<'a, P: Position> Search<'a, P> {
    /// Returns `None` if there is no legal move.
    pub fn new(network: &'a Network, position: &'a P, budget: Budget, seed: u64) -> Option<Self> {
        if position.moves().is_empty() {
            return None;
        }
        let mut meter = BudgetMeter::start(budget);
        meter.spend_within(1.0);
        Some(Search {
            network,
            position,
            tree: Tree::new(network, position, seed),
            meter,
        })
    }

    /// The nodes spent so far.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }

    pub fn advise(&mut self) -> Advice {
        if let Some(action) = first_move_of_a_win(self.position, &mut self.meter) {
            return Advice::proven(action, 1.0);
        }
        if let Some(advice) = self.solve() {
            return advice;
        }
        self.grow(MOST_SIMULATIONS, 1.0);
        self.leader()
    }

    /// After [`Search::advise`], spends a further budget on one move, so that its winning chance
    /// can fairly be compared with the advice. Returns `None` if the move is illegal.
    pub fn examine(&mut self, action: Action, exactly: bool, budget: Budget) -> Option<f32> {
        let index = self.index_of(action)?;
        self.meter = BudgetMeter::start(budget);
        if exactly && let Some(win) = self.prove(action) {
            return Some(win);
        }
        let enough = self.ranked()[0].visits.max(SIMULATIONS_BEFORE_SOLVING);
        loop {
            self.tree.simulate_move(index);
            let edge = &self.tree.moves()[index];
            let is_finished = edge.proven || edge.visits >= enough || self.tree.is_full();
            if is_finished || !self.meter.spend_within(1.0) {
                return Some(self.estimate(edge).win);
            }
        }
    }

    /// The likeliest moves after a legal action, as far as the search has looked.
    pub fn line(&self, action: Action) -> Vec<(Seat, Action)> {
        let index = self.index_of(action);
        index.map_or_else(Vec::new, |index| self.tree.line(index))
    }

    fn index_of(&self, action: Action) -> Option<usize> {
        let action = self.position.representative(action);
        self.tree
            .moves()
            .iter()
            .position(|edge| edge.action == action)
    }

    /// The cards left, in an ending of the base game that the solver may finish.
    fn solvable_cards(&self) -> Option<usize> {
        let cards = cards_to_the_end(self.position.as_base()?)?;
        (cards <= SOLVABLE_CARDS).then_some(cards)
    }

    fn solve(&mut self) -> Option<Advice> {
        let cards = self.solvable_cards()?;
        self.grow(SIMULATIONS_BEFORE_SOLVING, SHARE_BEFORE_SOLVING);
        let share = match cards {
            _ if self.tree.is_proven() => return None,
            ..=SOLVED_CARDS => SOLVER_SHARE,
            _ if self.meter.nodes_left() < FEWEST_NODES_FOR_AN_ATTEMPT => return None,
            _ => SOLVER_ATTEMPT_SHARE,
        };
        let actions = Vec::from_iter(self.ranked().iter().map(|edge| edge.action));
        self.best_by_solver(&actions, share)
    }

    fn best_by_solver(&mut self, actions: &[Action], share: f32) -> Option<Advice> {
        self.solvable_cards()?;
        let moves = Vec::from_iter(actions.iter().filter_map(|&action| public(action)));
        let mut solver = Solver::new(self.network, &mut self.meter, share);
        let (mv, win) = solver.best_of(self.position.as_base()?, &moves)?;
        Some(Advice::proven(mv.into(), win))
    }

    fn prove(&mut self, action: Action) -> Option<f32> {
        if forces_a_win(self.position, action, &mut self.meter) {
            return Some(1.0);
        }
        Some(self.best_by_solver(&[action], SOLVER_ATTEMPT_SHARE)?.win)
    }

    fn grow(&mut self, most: u32, share: f32) {
        for done in 1..=most {
            let settled = done % 1024 == 0 && self.is_settled((most - done) as f32);
            let is_finished = settled || self.tree.is_proven() || self.tree.is_full();
            if is_finished || !self.meter.spend_within(share) {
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

    /// What the tree says about one move. With an expansion, the odds of the secrets are only a
    /// guess, so a result is exact only if it is the same for all of them.
    fn estimate(&self, edge: &Edge) -> Advice {
        let table = self.position.table();
        let (calibration, seat) = (
            self.network.header.calibrations.of(table.rules()),
            table.seat(),
        );
        let has_known_odds = self.position.as_base().is_some();
        Advice {
            action: edge.action,
            win: match edge.visits {
                0 => calibration.apply(self.tree.value(), seat),
                _ if edge.proven => edge.value,
                _ => calibration.apply(edge.value, seat),
            },
            exact: edge.is_won() || edge.is_lost() || (edge.proven && has_known_odds),
        }
    }

    fn leader(&self) -> Advice {
        let ranked = self.ranked();
        let best = ranked.iter().fold(ranked[0], |best, &edge| {
            let is_surely_better = edge.proven && (edge.value, true) > (best.value, best.proven);
            if is_surely_better { edge } else { best }
        });
        let advice = self.estimate(best);
        Advice {
            exact: advice.exact && self.tree.is_proven(),
            ..advice
        }
    }
}

fn public(action: Action) -> Option<Move> {
    match action {
        Action::Public(mv) => Some(mv),
        Action::Secret(_) => None,
    }
}
