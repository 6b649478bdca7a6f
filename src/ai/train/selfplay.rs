//! Plays one game against itself, and turns it into lessons.

use rand::{Rng, RngExt};

use crate::ai::chance::{Draw, gumbel};
use crate::ai::layers::{SIDE_ROWS, sigmoid, softmax};
use crate::ai::network::{Network, PerMove};
use crate::ai::tree::{Edge, Tree};
use crate::ai::worth;
use crate::rules::{Colour, Move, Outcome, Seat, State, Table, Token, Victory};

/// How many moves a search compares.
const CANDIDATES: usize = 6;
/// How many logits a whole win is worth, when search values improve the policy.
const VALUE_WEIGHT: f32 = 32.0;
/// Below 1, the old policy fades from the new one, which keeps it from hardening.
const PRIOR_WEIGHT: f32 = 0.75;
/// A move that was not searched is taken to be this much worse than the policy's average.
const UNSEARCHED_PENALTY: f32 = 0.03;
/// How much of each later surprise is credited to the position before it.
const LAMBDA: f32 = 0.85;
/// The logits that a sparring player adds to the cards of its favourite colour.
const SPARRING_BONUS: f32 = 3.0;

/// A position, and what the network should have said about it.
pub struct Lesson {
    pub state: State,
    pub policy: Box<[f32]>,
    pub win: f32,
    /// The mover's and the opponent's victories by science and by arms, then the margin of points.
    pub ending: [f32; SIDE_ROWS],
}

struct Decision {
    place: usize,
    policy: PerMove,
    best_value: f32,
    played_value: f32,
}

pub fn play(network: &Network, simulations: usize, rng: &mut impl Rng) -> (Vec<Lesson>, Outcome) {
    let mut state = Draw::opening(rng.random());
    // Plain self-play gives up on supremacy before it has learned what that is worth.
    let favourites = Seat::BOTH.map(|_| match rng.random_range(0..100) {
        0..12 => Some(Colour::Green),
        12..17 => Some(Colour::Red),
        _ => None,
    });
    let mut course = Vec::new();
    let outcome = loop {
        if let Some(outcome) = state.table().outcome() {
            break outcome;
        }
        let favourite = favourites[state.table().seat()];
        let decision = decide(network, &state, simulations, favourite, rng);
        let mv = state.legal_moves()[decision.place];
        course.push((state, decision));
        Draw::play(&mut state, mv, rng.random(), 0);
    };

    let endings = Seat::BOTH.map(|seat| ending(state.table(), outcome, seat));
    let mut later = Seat::BOTH.map(|seat| worth(outcome, seat));
    let lessons = course.iter().rev().map(|(state, decision)| {
        let seat = state.table().seat();
        // Measured against the move played, so that exploring is not held against a position.
        let surprise = later[seat] - decision.played_value;
        let win = (decision.best_value + LAMBDA * surprise).clamp(0.0, 1.0);
        (later[seat], later[seat.other()]) = (win, 1.0 - win);
        Lesson {
            state: *state,
            policy: decision.policy.as_slice().into(),
            win,
            ending: endings[seat],
        }
    });
    (lessons.collect(), outcome)
}

fn ending(table: &Table, outcome: Outcome, seat: Seat) -> [f32; SIDE_ROWS] {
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

/// Samples a few moves by Gumbel noise, and halves them round by round.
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
    let appeal: PerMove = (tree.moves().iter())
        .map(|edge| edge.prior.ln() + gumbel(rng) + sparring_bonus(edge.mv, favourite))
        .collect();
    let mut field: Vec<usize> = (0..appeal.len()).collect();
    field.sort_by(|&a, &b| appeal[b].total_cmp(&appeal[a]));
    field.truncate(CANDIDATES.min(simulations / 2).max(2));

    let rounds = field.len().next_power_of_two().ilog2().max(1) as usize;
    for _ in 0..rounds {
        for _ in 0..(simulations / rounds / field.len()).max(1) {
            field.iter().for_each(|&place| tree.simulate_move(place));
        }
        let merit = |place: usize| appeal[place] + VALUE_WEIGHT * tree.moves()[place].value;
        field.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));
        field.truncate(field.len().div_ceil(2));
    }

    let edges = tree.moves();
    let sure_win = edges.iter().position(|e| e.proven && e.value == 1.0);
    let place = sure_win.unwrap_or(field[0]);
    let policy = improved_policy(edges);
    let searched = (0..edges.len()).filter(|&place| edges[place].visits > 0);
    let best = sure_win.or(searched.max_by(|&a, &b| policy[a].total_cmp(&policy[b])));
    Decision {
        place,
        best_value: edges[best.unwrap_or(place)].value,
        played_value: edges[place].value,
        policy,
    }
}

fn sparring_bonus(mv: Move, favourite: Option<Colour>) -> f32 {
    let colour = match mv {
        Move::Build(card) | Move::Revive(card) => card.colour(),
        Move::Token(Token::Law) => Colour::Green,
        Move::Token(Token::Strategy) => Colour::Red,
        _ => return 0.0,
    };
    SPARRING_BONUS * f32::from(favourite == Some(colour))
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
