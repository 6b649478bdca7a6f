//! Plays one game against itself, and turns it into samples.

use rand::{Rng, RngExt};

use crate::ai::chance::gumbel;
use crate::ai::evaluator::Evaluator;
use crate::ai::features::Scope;
use crate::ai::layers::{AUXILIARY_ROWS, sigmoid, softmax};
use crate::ai::network::Network;
use crate::ai::position::Position;
use crate::ai::reward::{as_seen_by, reward};
use crate::ai::tree::{Edge, Tree};
use crate::rules::{
    Action, Colour, Deal, Expansion, Game, Move, Outcome, RuleSet, Seat, Table, Token, Victory,
};

/// How many moves a search compares.
const CANDIDATES: usize = 6;
/// How many logits a whole win is worth, when search values improve the policy.
const VALUE_WEIGHT: f32 = 32.0;
/// Below 1, the old policy fades from the new one, which keeps it from collapsing on one move.
const PRIOR_WEIGHT: f32 = 0.75;
/// A move that was not searched is taken to be this much worse than the policy's average.
const UNSEARCHED_PENALTY: f32 = 0.03;
/// The λ of TD(λ): how much of a later error in the value is credited to the position before.
/// With more, a game's positions share so much noise that the network learns it by heart.
const LAMBDA: f32 = 0.55;
/// The logits that some players add to the cards of one colour, to bring about supremacies.
const FAVOURITE_COLOUR_BONUS: f32 = 3.0;
/// How many of a move's outcomes are evaluated to tell how lucky the real one was.
const LUCK_OUTCOMES: u32 = 8;
/// A search also evaluates the opponent's decisions, without knowing their secrets. So this share of
/// the samples shows a position as the waiting player knows it.
const WAITING_SHARE: f64 = 0.3;

/// A position, and what the network should have said about it.
pub struct Sample<P> {
    pub position: P,
    /// Empty where the waiting player cannot know the moves that were on offer.
    pub policy: Box<[f32]>,
    /// The first seat's winning chance. With the luck taken out, it can lie a little outside 0 to 1.
    pub win: f32,
    /// For each seat: its own and the opponent's victories by science and by military supremacy,
    /// then the margin of points.
    pub endings: [[f32; AUXILIARY_ROWS]; 2],
}

struct Decision {
    action: Action,
    policy: Vec<f32>,
    best_value: f32,
    played_value: f32,
}

pub fn play<P: Position>(
    network: &Network,
    simulations: usize,
    rng: &mut impl Rng,
) -> (Vec<Sample<P>>, Outcome) {
    let rules = draw_rules(network.scope(), rng);
    let mut game = Game::new(Deal::shuffled_for(rules, rng.random()));
    // Plain self-play gives up on supremacy before it has learned what that is worth.
    let favourites = Seat::BOTH.map(|_| match rng.random_range(0..100) {
        0..12 => Some(Colour::Green),
        12..17 => Some(Colour::Red),
        17..22 => Some(Colour::White),
        _ => None,
    });
    let mut history = Vec::new();
    let outcome = loop {
        if let Some(outcome) = game.table().outcome() {
            break outcome;
        }
        let seat = game.table().seat();
        let position: P = as_known_to(seat, &game);
        let mut decision = decide(network, &position, simulations, favourites[seat], rng);
        let knower = if rng.random_bool(WAITING_SHARE) {
            seat.other()
        } else {
            seat
        };
        let shown: P = as_known_to(knower, &game);
        if *shown.moves() != *position.moves() {
            decision.policy.clear();
        }
        game.act(decision.action)
            .expect("the search's move is legal");
        decision.played_value += luck(network, &position, decision.action, &game, rng);
        history.push((shown, decision));
    };

    let endings = Seat::BOTH.map(|seat| ending(game.table(), outcome, seat));
    let mut win = reward(outcome, Seat::First);
    let samples = history.into_iter().rev().map(|(position, decision)| {
        let seat = position.table().seat();
        // Measured against the move played, so that exploring is not held against a position.
        let td_error = as_seen_by(seat, win) - decision.played_value;
        win = as_seen_by(seat, decision.best_value + LAMBDA * td_error);
        let policy = decision.policy.into();
        Sample {
            position,
            policy,
            win,
            endings,
        }
    });
    (samples.collect(), outcome)
}

fn draw_rules(scope: Scope, rng: &mut impl Rng) -> RuleSet {
    use Expansion::{Agora, Pantheon, Promos};

    if scope == Scope::Base {
        return RuleSet::BASE;
    }
    let rules = match rng.random_range(0..100) {
        0..4 => RuleSet::BASE.with(Promos),
        4..32 => RuleSet::BASE.with(Pantheon),
        32..64 => RuleSet::BASE.with(Agora),
        _ => RuleSet::BASE.with(Pantheon).with(Agora),
    };
    if rng.random_bool(0.3) {
        rules.with(Promos)
    } else {
        rules
    }
}

fn as_known_to<P: Position>(seat: Seat, game: &Game) -> P {
    match game.table().seat() {
        deciding if deciding == seat => P::of(&game.view(seat)),
        deciding => P::awaiting(&game.view(seat), &game.view(deciding)),
    }
}

/// How much better for the mover the real outcome of an action was than its average one. Its mean
/// is zero, so taking it out of a target removes noise and adds no bias.
fn luck<P: Position>(
    network: &Network,
    before: &P,
    action: Action,
    after: &Game,
    rng: &mut impl Rng,
) -> f32 {
    let (seat, seed) = (before.table().seat(), rng.random());
    let outcomes = before.clone().play(action, seed, 0).min(LUCK_OUTCOMES);
    if outcomes == 1 {
        return 0.0;
    }
    let mut evaluator = Evaluator::new(network);
    let mut value = |position: &P| {
        let table = position.table();
        let value = match table.outcome() {
            Some(outcome) => reward(outcome, table.seat()),
            None if position.winning_move().is_some() => 1.0,
            None => evaluator.evaluate(position).win,
        };
        if table.seat() == seat {
            value
        } else {
            1.0 - value
        }
    };
    let real = value(&as_known_to(seat, after));
    let values = (0..outcomes).map(|number| {
        let mut next = before.clone();
        next.play(action, seed, number);
        value(&next)
    });
    real - values.sum::<f32>() / outcomes as f32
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
    position: &impl Position,
    mut simulations: usize,
    favourite: Option<Colour>,
    rng: &mut impl Rng,
) -> Decision {
    let mut tree = Tree::new(network, position, rng.random());
    if !(0.03..0.97).contains(&tree.value()) {
        simulations /= 3;
    }
    let score: Vec<f32> = (tree.moves().iter())
        .map(|edge| edge.prior.ln() + gumbel(rng) + favourite_colour_bonus(edge.action, favourite))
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
    let sure_win = edges.iter().position(Edge::is_won);
    let index = sure_win.unwrap_or(candidates[0]);
    let policy = improved_policy(edges);
    let searched = (0..edges.len()).filter(|&index| edges[index].visits > 0);
    let best = sure_win.or(searched.max_by(|&a, &b| policy[a].total_cmp(&policy[b])));
    Decision {
        action: edges[index].action,
        best_value: edges[best.unwrap_or(index)].value,
        played_value: edges[index].value,
        policy,
    }
}

fn favourite_colour_bonus(action: Action, favourite: Option<Colour>) -> f32 {
    let Action::Public(mv) = action else {
        return 0.0;
    };
    let colour = match mv {
        Move::Build(card) | Move::Revive(card) => card.colour(),
        Move::Token(Token::Law) => Colour::Green,
        Move::Token(Token::Strategy) => Colour::Red,
        _ => return 0.0,
    };
    FAVOURITE_COLOUR_BONUS * f32::from(favourite == Some(colour))
}

fn improved_policy(edges: &[Edge]) -> Vec<f32> {
    let searched = || edges.iter().filter(|edge| edge.visits > 0);
    let weight: f32 = searched().map(|edge| edge.prior).sum();
    let total: f32 = searched().map(|edge| edge.prior * edge.value).sum();
    let unsearched = total / weight.max(f32::MIN_POSITIVE) - UNSEARCHED_PENALTY;
    let mut logits: Vec<f32> = (edges.iter())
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
