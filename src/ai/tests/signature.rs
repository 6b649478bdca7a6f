//! Pins the search's moves and node counts. A change to the features, the weights, the tree or the
//! solver changes them, and a change that is only for speed must not.

use super::base_network;
use crate::ai::{Budget, Search};
use crate::rules::{Deal, Game, Seat};

/// Plays the search against itself. Returns the moves made, the nodes spent and both scores.
fn signature(seed: u64) -> (usize, u64, [u16; 2]) {
    let (mut game, mut nodes) = (Game::new(Deal::shuffled(seed)), 0);
    while game.table().outcome().is_none() {
        // The last moves get enough nodes for the solver to finish, so that it is pinned too.
        let ply = game.steps().len() as u64;
        let budget = Budget::nodes(if ply < 66 { 60 } else { 20_000 });
        let mut search = Search::new(base_network(), game.state(), budget, ply).unwrap();
        let action = search.advise().action;
        nodes += search.nodes();
        game.act(action).unwrap();
    }
    let points = Seat::BOTH.map(|seat| game.table().score(seat).total());
    (game.steps().len(), nodes, points)
}

#[test]
fn node_counts_are_unchanged() {
    let expected = [(65, 3_674, [49, 19]), (71, 14_399, [39, 45])];
    assert_eq!([11, 13].map(signature), expected);
}
