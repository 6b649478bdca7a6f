//! Plays one game against itself, and turns it into samples.

use rand::{Rng, RngExt};

use crate::ai::chance::{ChanceDealer, gumbel};
use crate::ai::layers::{AUXILIARY_ROWS, sigmoid, softmax};
use crate::ai::network::{Network, PerMove};
use crate::ai::reward;
use crate::ai::tree::{Edge, Tree};
use crate::rules::{Colour, Move, Outcome, Seat, State, Table, Token, Victory};

/// How many moves a search compares.
const CANDIDATES: usize = 6;
/// How many logits a whole win is worth, when search values improve the policy.
const VALUE_WEIGHT: f32 = 32.0;
/// Below 1, the old policy fades from the new one, which keeps it from collapsing on one move.
const PRIOR_WEIGHT: f32 = 0.75;
/// A move that was not searched is taken to be this much worse than the policy's average.
const UNSEARCHED_PENALTY: f32 = 0.03;
/// The λ of TD(λ): how much of a later error in the value is credited to the position before.
const LAMBDA: f32 = 0.85;
/// The logits that some players add to the cards of one colour, to bring about supremacies.
const FAVOURITE_COLOUR_BONUS: f32 = 3.0;

/// A position, and what the network should have said about it.
pub struct Sample {
    pub state: State,
    pub policy: Box<[f32]>,
    pub win: f32,
    /// The mover's and the opponent's victories by science and by military supremacy, then the margin of points.
    pub ending: [f32; AUXILIARY_ROWS],
}

struct Decision {
    index: usize,
    policy: PerMove,
    best_value: f32,
    played_value: f32,
}

pub fn play(network: &Network, simulations: usize, rng: &mut impl Rng) -> (Vec<Sample>, Outcome) {
    let mut state = ChanceDealer::opening(rng.random());
    // Plain self-play gives up on supremacy before it has learned what that is worth.
    let favourites = Seat::BOTH.map(|_| match rng.random_range(0..100) {
        0..12 => Some(Colour::Green),
        12..17 => Some(Colour::Red),
        _ => None,
    });
    let mut history = Vec::new();
    let outcome = loop {
        if let Some(outcome) = state.table().outcome() {
            break outcome;
        }
        let favourite = favourites[state.table().seat()];
        let decision = decide(network, &state, simulations, favourite, rng);
        let mv = state.legal_moves()[decision.index];
        history.push((state, decision));
        ChanceDealer::play(&mut state, mv, rng.random(), 0);
    };

    let endings = Seat::BOTH.map(|seat| ending(state.table(), outcome, seat));
    let mut later = Seat::BOTH.map(|seat| reward(outcome, seat));
    let samples = history.iter().rev().map(|(state, decision)| {
        let seat = state.table().seat();
        // Measured against the move played, so that exploring is not held against a position.
        let td_error = later[seat] - decision.played_value;
        let win = (decision.best_value + LAMBDA * td_error).clamp(0.0, 1.0);
        (later[seat], later[seat.other()]) = (win, 1.0 - win);
        Sample {
            state: *state,
            policy: decision.policy.as_slice().into(),
            win,
            ending: endings[seat],
        }
    });
    (samples.collect(), outcome)
}

fn ending(table: &Table, outcome: Outcome, seat: Seat) -> [f32; AUXILIARY_ROWS] {
    let won = |seat, by| f32::from(outcome.winner == Some(seat) && outcome.by == by);
    let points = |seat| f32::from(table.score(seat).total());
    [
        won(seat, Victory::Science),
        won(seat.other(), Victory::Science),
        won(seat, Victory::Military),
        won(seat.other(), Victory::Military),
        sigmoid((points(seat) - points(seat.other())) / 10.0),
    ]
}

/// Samples a few moves by Gumbel noise, and picks among them by sequential halving.
fn decide(
    network: &Network,
    state: &State,
    mut simulations: usize,
    favourite: Option<Colour>,
    rng: &mut impl Rng,
) -> Decision {
    let mut tree = Tree::new(network, state, rng.random());
    if !(0.03..0.97).contains(&tree.value()) {
        simulations /= 3;
    }
    let score: PerMove = (tree.moves().iter())
        .map(|edge| edge.prior.ln() + gumbel(rng) + favourite_colour_bonus(edge.mv, favourite))
        .collect();
    let mut candidates: Vec<usize> = (0..score.len()).collect();
    candidates.sort_by(|&a, &b| score[b].total_cmp(&score[a]));
    candidates.truncate(CANDIDATES.min(simulations / 2).max(2));

    let rounds = candidates.len().next_power_of_two().ilog2().max(1) as usize;
    for _ in 0..rounds {
        for _ in 0..(simulations / rounds / candidates.len()).max(1) {
            candidates
                .iter()
                .for_each(|&index| tree.simulate_move(index));
        }
        let merit = |index: usize| score[index] + VALUE_WEIGHT * tree.moves()[index].value;
        candidates.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));
        candidates.truncate(candidates.len().div_ceil(2));
    }

    let edges = tree.moves();
    let sure_win = edges.iter().position(|e| e.proven && e.value == 1.0);
    let index = sure_win.unwrap_or(candidates[0]);
    let policy = improved_policy(edges);
    let searched = (0..edges.len()).filter(|&index| edges[index].visits > 0);
    let best = sure_win.or(searched.max_by(|&a, &b| policy[a].total_cmp(&policy[b])));
    Decision {
        index,
        best_value: edges[best.unwrap_or(index)].value,
        played_value: edges[index].value,
        policy,
    }
}

fn favourite_colour_bonus(mv: Move, favourite: Option<Colour>) -> f32 {
    let colour = match mv {
        Move::Build(card) | Move::Revive(card) => card.colour(),
        Move::Token(Token::Law) => Colour::Green,
        Move::Token(Token::Strategy) => Colour::Red,
        _ => return 0.0,
    };
    FAVOURITE_COLOUR_BONUS * f32::from(favourite == Some(colour))
}

fn improved_policy(edges: &[Edge]) -> PerMove {
    let searched = || edges.iter().filter(|edge| edge.visits > 0);
    let weight: f32 = searched().map(|edge| edge.prior).sum();
    let total: f32 = searched().map(|edge| edge.prior * edge.value).sum();
    let unsearched = total / weight.max(f32::MIN_POSITIVE) - UNSEARCHED_PENALTY;
    let mut logits: PerMove = (edges.iter())
        .map(|edge| {
            let value = match edge.visits {
                0 => unsearched,
                _ => edge.value,
            };
            PRIOR_WEIGHT * edge.prior.max(1e-6).ln() + VALUE_WEIGHT * value
        })
        .collect();
    softmax(&mut logits);
    logits
}
