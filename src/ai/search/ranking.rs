//! Judges every move of a position, and not only the best.

use super::{Advice, MOST_SIMULATIONS, SOLVER_SHARE, Search};
use crate::ai::forced_win::first_move_of_a_win;
use crate::ai::position::Position;
use crate::rules::{Action, Seat};

/// The search soon gives up on a poor move, so this much of the budget is first shared out evenly.
const EVEN_SHARE: f32 = 0.4;
const MOST_EVEN_SIMULATIONS: usize = 20_000;

/// A legal move, and what the search makes of it.
#[derive(Clone, Debug, PartialEq)]
pub struct RankedMove {
    pub action: Action,
    /// The mover's winning chance after it, a shared victory counting half.
    pub win: f32,
    /// Whether that is proven, for every card and secret, rather than estimated.
    pub exact: bool,
    /// The likeliest moves after it, each with its player. It names nothing that the mover has
    /// not seen.
    pub line: Vec<(Seat, Action)>,
}

impl<P: Position> Search<'_, P> {
    /// Judges these legal actions, and returns them with the best first.
    pub fn rank(&mut self, actions: &[Action]) -> Vec<RankedMove> {
        let forced = first_move_of_a_win(self.position, &mut self.meter);
        let mut proven = Vec::from_iter(forced.map(|action| Advice::proven(action, 1.0)));
        self.search_evenly();
        for action in Vec::from_iter(self.ranked().iter().map(|edge| edge.action)) {
            proven.extend(self.best_by_solver(&[action], SOLVER_SHARE));
        }
        if proven.len() < actions.len() {
            self.grow(MOST_SIMULATIONS, 1.0);
        }

        let judge = |&action: &Action| {
            let index = self.index_of(action)?;
            let edge = &self.tree.moves()[index];
            let proof = proven.iter().find(|it| it.action == edge.action).copied();
            let Advice { win, exact, .. } = proof.unwrap_or_else(|| self.estimate(edge));
            let line = self.line(action);
            Some(RankedMove {
                action,
                win,
                exact,
                line,
            })
        };
        let mut ranking = Vec::from_iter(actions.iter().filter_map(judge));
        ranking.sort_by(|a, b| b.win.total_cmp(&a.win).then(b.exact.cmp(&a.exact)));
        ranking
    }

    /// Every move gets one simulation, however small the budget.
    fn search_evenly(&mut self) {
        let moves = self.tree.moves().len();
        for turn in 0..MOST_EVEN_SIMULATIONS {
            let index = turn % moves;
            if self.tree.moves()[index].proven {
                continue;
            }
            if !self.meter.spend_within(EVEN_SHARE) && turn >= moves {
                return;
            }
            self.tree.simulate_move(index);
        }
    }
}
