//! Counts the sequences of moves to a depth, as chess engines do. The numbers are the first
//! release's: if one changes, the base game's rules or its deals have changed.

use crate::rules::{Deal, Game, State};

fn perft(state: &State, deal: &Deal, depth: u32) -> u64 {
    let moves = state.legal_moves();
    if depth == 1 {
        return moves.len() as u64;
    }
    let counts = moves.iter().map(|&mv| {
        let mut next = *state;
        next.play_unchecked(mv, &mut &*deal, &mut |_| {});
        perft(&next, deal, depth - 1)
    });
    counts.sum()
}

/// A game after that many moves, which are chosen without a random generator.
fn game_after(seed: u64, moves: usize) -> Game {
    let mut game = Game::new(Deal::shuffled(seed));
    for ply in 0..moves {
        let legal = game.state().legal_moves();
        game.play(legal[ply * ply % legal.len()]).unwrap();
    }
    game
}

#[test]
fn move_counts_are_those_of_the_first_release() {
    // The seed, the moves made first, and the depth.
    let cases = [
        (1, 0, 10),
        (2, 8, 4),
        (3, 24, 6),
        (4, 33, 5),
        (5, 46, 6),
        (6, 55, 4),
        (7, 65, 6),
    ];
    let counts = cases.map(|(seed, moves, depth)| {
        let game = game_after(seed, moves);
        perft(game.state(), game.deal(), depth)
    });
    assert_eq!(
        counts,
        [69_120, 17_919, 2_374, 21_393, 1_554, 13_313, 12_483]
    );
}
