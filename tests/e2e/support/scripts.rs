//! Finds moves that lead from a position to one that a test wants.

use duelbot::rules::{Action, Colour, Game, Move, Phase, Seat, Table, Wonder};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const PLAYOUTS: u64 = 4000;

/// How many playouts are tried when testing whether a deal can reach a goal.
const QUICK_PLAYOUTS: u64 = 500;

/// Which moves the players of one playout prefer, as purely random play rarely reaches some
/// endings.
#[derive(Clone, Copy)]
enum Leaning {
    None,
    Building,
    Wonders,
    Discarding,
    Collecting(Seat, Colour),
}

const LEANINGS: [Leaning; 8] = [
    Leaning::None,
    Leaning::Wonders,
    Leaning::Collecting(Seat::First, Colour::Red),
    Leaning::Collecting(Seat::Second, Colour::Green),
    Leaning::Building,
    Leaning::Discarding,
    Leaning::Collecting(Seat::Second, Colour::Red),
    Leaning::Collecting(Seat::First, Colour::Green),
];

impl Leaning {
    fn liking(self, table: &Table, mv: Move) -> u8 {
        match (self, mv) {
            (Leaning::Building, Move::Build(_)) | (Leaning::Discarding, Move::Discard(_)) => 1,
            (Leaning::Wonders, Move::Wonder(..)) => 1,
            (Leaning::Discarding, Move::Wonder(Wonder::Mausoleum, _)) => {
                2 * u8::from(table.discards().len() > 25)
            }
            (Leaning::Collecting(collector, colour), Move::Build(card)) => {
                match (table.seat() == collector, card.colour() == colour) {
                    (true, true) => 3,
                    (true, false) => 1,
                    (false, _) => 0,
                }
            }
            (Leaning::Collecting(_, colour), Move::Discard(card)) if card.colour() != colour => 1,
            _ => 0,
        }
    }
}

/// The moves of the first seeded playout that reaches `goal`, forced picks included.
pub fn try_script_until(game: &Game, goal: impl Fn(&Game) -> bool) -> Option<Vec<Move>> {
    search(game, PLAYOUTS, goal)
}

pub fn is_within_reach(game: &Game, goal: impl Fn(&Game) -> bool) -> bool {
    search(game, QUICK_PLAYOUTS, goal).is_some()
}

fn search(game: &Game, playouts: u64, goal: impl Fn(&Game) -> bool) -> Option<Vec<Move>> {
    let leanings = LEANINGS.into_iter().cycle();
    let mut playouts = (0..playouts).zip(leanings);
    playouts.find_map(|(seed, leaning)| playout(game.clone(), seed, leaning, &goal))
}

/// As [`try_script_until`], for a goal that the deal allows.
pub fn script_until(game: &Game, goal: impl Fn(&Game) -> bool) -> Vec<Move> {
    try_script_until(game, goal).expect("no playout reaches the goal; try another seed")
}

fn playout(
    mut game: Game,
    seed: u64,
    leaning: Leaning,
    goal: impl Fn(&Game) -> bool,
) -> Option<Vec<Move>> {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let mut script = Vec::new();
    while forced_pick(&game).is_some() || !goal(&game) {
        let liking = |mv| leaning.liking(game.table(), mv);
        let mut moves = game.state().legal_moves().to_vec();
        if dice.random_bool(0.95) {
            let best = moves.iter().map(|&mv| liking(mv)).max()?;
            moves.retain(|&mv| liking(mv) == best);
        }
        let mv = *moves.choose(&mut dice)?;
        game.play(mv).unwrap();
        script.push(mv);
    }
    Some(script)
}

/// The last wonder of a draft round, which the bot gives without asking.
pub fn forced_pick(game: &Game) -> Option<Move> {
    if game.table().phase() != Phase::Draft {
        return None;
    }
    match game.view(game.table().seat()).legal_actions()[..] {
        [Action::Public(only)] => Some(only),
        _ => None,
    }
}
