//! Players that know only the rules, against which the computer is measured.

use std::collections::HashMap;
use std::ops::Range;

use foldhash::fast::FixedState;
use rand::{Rng, RngExt};

use super::position::{Position, with_position};
use super::reward;
use crate::rules::{Action, Outcome, View};

/// UCT's exploration constant, for results between 0 and 1: the best of those tried.
pub const UCT_EXPLORATION: f32 = 0.5;

/// The move that plain UCT visits most in that many random playouts, unless the game is over.
/// Each playout samples afresh all that the deciding player's view leaves open.
pub fn uct(view: &View, playouts: u32, exploration: f32, rng: &mut impl Rng) -> Option<Action> {
    with_position!(view, |position| most_visited(
        position,
        playouts,
        exploration,
        rng
    ))
}

fn most_visited(
    position: &impl Position,
    playouts: u32,
    exploration: f32,
    rng: &mut impl Rng,
) -> Option<Action> {
    let mut tree = Uct {
        exploration,
        arms: Vec::new(),
        children: HashMap::default(),
    };
    let root = tree.add_arms(position);
    for left in (1..=playouts).rev() {
        if root.len() < 2 || (left % 64 == 0 && tree.lead(root.clone()) > left) {
            break;
        }
        tree.descend(root.clone(), position.clone(), rng);
    }
    let best = tree.arms[root].iter().max_by_key(|arm| arm.visits);
    best.map(|arm| arm.action)
}

struct Uct {
    exploration: f32,
    arms: Vec<Arm>,
    /// The position that follows an arm and the number of its outcome.
    children: HashMap<(usize, u32), Child, FixedState>,
}

enum Child {
    VisitedOnce,
    /// Its arms, which are listed at its second visit. A finished game has none.
    Listed(Range<usize>),
}

struct Arm {
    action: Action,
    visits: u32,
    wins: f32,
    outcomes: u32,
}

impl Uct {
    fn add_arms(&mut self, position: &impl Position) -> Range<usize> {
        let start = self.arms.len();
        self.arms.extend(position.moves().iter().map(|&mv| Arm {
            action: mv.into(),
            visits: 0,
            wins: 0.0,
            outcomes: 1,
        }));
        start..self.arms.len()
    }

    /// By how many visits the first of these arms is ahead of the second. Once fewer playouts than
    /// that are left, they cannot change the move.
    fn lead(&self, arms: Range<usize>) -> u32 {
        let mut visits = Vec::from_iter(self.arms[arms].iter().map(|arm| arm.visits));
        visits.sort_unstable_by(|a, b| b.cmp(a));
        visits[0] - visits[1]
    }

    fn descend(
        &mut self,
        arms: Range<usize>,
        mut position: impl Position,
        rng: &mut impl Rng,
    ) -> Option<Outcome> {
        let (seat, index) = (position.table().seat(), self.select(arms, rng));
        let arm = &mut self.arms[index];
        let number = rng.random_range(0..arm.outcomes);
        // A first visit does not know the number of outcomes and always takes outcome 0. Seeding by
        // the arm makes that a fair draw.
        arm.outcomes = arm
            .outcomes
            .max(position.play(arm.action, index as u64, number));
        let next = match self.children.get(&(index, number)) {
            Some(Child::Listed(arms)) => Some(arms.clone()),
            Some(Child::VisitedOnce) => {
                let arms = self.add_arms(&position);
                self.children
                    .insert((index, number), Child::Listed(arms.clone()));
                Some(arms)
            }
            None => {
                self.children.insert((index, number), Child::VisitedOnce);
                None
            }
        };
        let outcome = match next {
            Some(arms) if !arms.is_empty() => self.descend(arms, position, rng),
            _ => position.random_playout(rng),
        }?;
        self.arms[index].visits += 1;
        self.arms[index].wins += reward(outcome, seat);
        Some(outcome)
    }

    fn select(&self, indices: Range<usize>, rng: &mut impl Rng) -> usize {
        let visits: u32 = self.arms[indices.clone()]
            .iter()
            .map(|arm| arm.visits)
            .sum();
        let spread = self.exploration * (visits as f32).ln().sqrt();
        let bounds = indices.clone().map(|index| match &self.arms[index] {
            Arm { visits: 0, .. } => (index, 1e3 + rng.random::<f32>()),
            Arm { visits, wins, .. } => {
                let visits = *visits as f32;
                (index, wins / visits + spread / visits.sqrt())
            }
        });
        let best = bounds.max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(indices.start, |(index, _)| index)
    }
}
