//! Pins what the search does. The numbers are the first release's: a change to the features, the
//! weights, the tree or the solver moves them, and a change that is only for speed must not.

use crate::ai::{Budget, Network, Search};
use crate::rules::{Deal, Game, Seat};

/// Plays the search against itself. Returns the moves made, the nodes spent and both scores.
fn signature(seed: u64) -> (usize, u64, [u16; 2]) {
    let (mut game, mut nodes) = (Game::new(Deal::shuffled(seed)), 0);
    while game.table().outcome().is_none() {
        // The last moves get enough nodes for the solver to finish, so that it is pinned too.
        let ply = game.steps().len() as u64;
        let budget = Budget::nodes(if ply < 66 { 60 } else { 20_000 });
        let mut search = Search::new(Network::built_in(), game.state(), budget, ply).unwrap();
        let mv = search.advise().mv;
        nodes += search.nodes();
        game.play(mv).unwrap();
    }
    let points = Seat::BOTH.map(|seat| game.table().score(seat).total());
    (game.steps().len(), nodes, points)
}

#[test]
fn node_counts_are_those_of_the_first_release() {
    let expected = [(54, 3_125, [20, 33]), (72, 4_540, [50, 42])];
    assert_eq!([11, 13].map(signature), expected);
}
