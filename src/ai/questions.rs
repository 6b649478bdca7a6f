//! What the rest of the program can ask the computer at full strength, under any rule set.
//!
//! Each question takes the deciding player's [`View`], and has no answer for the other player's, or
//! once the game is over.

use super::budget::Budget;
use super::network::Network;
use super::position::with_position;
use super::search::{Advice, RankedMove, Search};
use crate::rules::View;

/// The best move that the budget finds.
pub fn advise(view: &View, budget: Budget, seed: u64) -> Option<Advice> {
    advise_with(network_for(view)?, view, budget, seed)
}

/// The same with other weights, which must be for the view's rule set.
pub fn advise_with(network: &Network, view: &View, budget: Budget, seed: u64) -> Option<Advice> {
    with_position!(view, |position| Some(
        Search::new(network, position, budget, seed)?.advise()
    ))
}

/// Every legal action with its winning chance and its likely line, the best first.
pub fn rank(view: &View, budget: Budget, seed: u64) -> Vec<RankedMove> {
    let ranking = network_for(view).and_then(|network| {
        with_position!(view, |position| {
            Some(Search::new(network, position, budget, seed)?.rank(&view.legal_actions()))
        })
    });
    ranking.unwrap_or_default()
}

/// The built-in network, if the view's player is the one who decides.
pub(super) fn network_for(view: &View) -> Option<&'static Network> {
    let table = view.table();
    (view.seat() == table.seat()).then(|| Network::built_in(table.rules()))
}
