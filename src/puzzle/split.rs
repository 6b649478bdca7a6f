//! Splits the moves of a position into the best ones and the rest.

use crate::ai::{self, Budget};
use crate::rules::{Action, View};

/// A move whose winning chance is this close to the best is as good.
const TOLERANCE: f32 = 0.03;

/// The moves of a position as one search ranks them.
pub struct Split {
    /// Best first. It is never empty.
    pub best: Vec<Action>,
    /// Best first. It is never empty.
    pub others: Vec<Action>,
    /// The lowest winning chance among the best moves.
    pub chance: f32,
    /// The highest winning chance among the others.
    pub other_chance: f32,
}

impl Split {
    /// Returns `None` if no move is worse than another.
    pub fn search(view: &View, budget: Budget, seed: u64) -> Option<Split> {
        let mut ranking = ai::rank(view, budget, seed);
        ranking.sort_by(|a, b| b.win.total_cmp(&a.win));
        let highest = ranking.first()?.win;
        let count = ranking.partition_point(|it| it.win >= highest - TOLERANCE);
        let (best, others) = ranking.split_at(count);
        Some(Split {
            chance: best.last()?.win,
            other_chance: others.first()?.win,
            best: best.iter().map(|it| it.action).collect(),
            others: others.iter().map(|it| it.action).collect(),
        })
    }

    pub fn margin(&self) -> f32 {
        self.chance - self.other_chance
    }

    pub fn has_same_best(&self, other: &Split) -> bool {
        self.best.len() == other.best.len() && self.best.iter().all(|it| other.best.contains(it))
    }
}
