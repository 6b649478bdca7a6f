//! Limits on thinking.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// How much thinking is allowed; the first limit reached ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Simulations of the tree and positions of the solver, together.
    pub nodes: u64,
    pub time: Option<TimeLimit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeLimit {
    /// Elapsed time, which is what a waiting player notices.
    Wall(Duration),
    /// The thread's processor time, which other work on the machine does not use up.
    Cpu(Duration),
}

impl Budget {
    /// A limit under which the same seed always gives the same answer.
    pub const fn nodes(nodes: u64) -> Budget {
        Budget { nodes, time: None }
    }

    pub const fn time(limit: TimeLimit) -> Budget {
        Budget {
            nodes: u64::MAX,
            time: Some(limit),
        }
    }

    #[must_use]
    pub const fn within(self, limit: Duration) -> Budget {
        Budget {
            time: Some(TimeLimit::Wall(limit)),
            ..self
        }
    }
}

/// Counts what is spent of a budget.
pub struct BudgetMeter {
    budget: Budget,
    nodes: u64,
    wall_start: Instant,
    cpu_start: ThreadTime,
    /// The share of the time that was spent at the last check. Clocks are too slow to read for
    /// every node.
    time_share: f32,
    next_clock_check: u64,
}

impl BudgetMeter {
    pub fn start(budget: Budget) -> BudgetMeter {
        BudgetMeter {
            budget,
            nodes: 0,
            wall_start: Instant::now(),
            cpu_start: ThreadTime::now(),
            time_share: 0.0,
            next_clock_check: 0,
        }
    }

    /// Counts one node, unless that share of the budget is already spent.
    #[inline]
    pub fn spend_within(&mut self, share: f32) -> bool {
        if self.nodes >= self.next_clock_check {
            self.next_clock_check = self.nodes + 16 + (self.nodes / 64).min(256);
            self.time_share = match self.budget.time {
                None => 0.0,
                Some(TimeLimit::Wall(limit)) => self.wall_start.elapsed().div_duration_f32(limit),
                Some(TimeLimit::Cpu(limit)) => self.cpu_start.elapsed().div_duration_f32(limit),
            };
        }
        let allowed = self.time_share < share && self.node_share() < share;
        self.nodes += u64::from(allowed);
        allowed
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// About how many more nodes there is room for, at the pace so far.
    pub fn nodes_left(&self) -> f32 {
        let spent = self.time_share.max(self.node_share());
        self.nodes as f32 * (1.0 - spent) / spent
    }

    fn node_share(&self) -> f32 {
        self.nodes as f32 / self.budget.nodes as f32
    }
}
