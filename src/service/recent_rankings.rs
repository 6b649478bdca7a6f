//! The latest rankings of moves, so that turning a page neither thinks again nor changes the order.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::ai::RankedMove;
use crate::rules::View;

const KEPT: usize = 128;

/// A ranking is found by all that it was made from, so it can neither be out of date nor reach someone
/// who knows less.
#[derive(Default)]
pub struct RecentRankings(Mutex<VecDeque<(View, Arc<[RankedMove]>)>>);

impl RecentRankings {
    pub fn find(&self, view: &View) -> Option<Arc<[RankedMove]>> {
        let rankings = self.lock();
        let (_, ranking) = rankings.iter().find(|(ranked, _)| ranked == view)?;
        Some(Arc::clone(ranking))
    }

    pub fn keep(&self, view: View, ranking: Arc<[RankedMove]>) {
        let mut rankings = self.lock();
        rankings.push_front((view, ranking));
        rankings.truncate(KEPT);
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<(View, Arc<[RankedMove]>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
