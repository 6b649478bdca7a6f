//! Runs the network. It gives a position's value, which is the deciding player's winning chance,
//! and its policy, which is a probability for each move.

use multiversion::multiversion;

use super::features::Features;
use super::layers::{self, ActiveUnits, FIRST_WIDTH, VALUE_ROW};
use super::network::{Network, QUANTISATION_SCALE};
use super::position::Position;

/// A network, with the buffers that one evaluation after another can use.
pub struct Evaluator<'a> {
    network: &'a Network,
    features: Features,
    policy: Vec<f32>,
}

/// The network's value and policy for the player who decides.
pub struct Evaluation<'a> {
    pub win: f32,
    /// In the order of the moves.
    pub policy: &'a [f32],
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Evaluator<'a> {
        Evaluator {
            network,
            features: Features::default(),
            policy: Vec::new(),
        }
    }

    /// Evaluates a running game, given its moves.
    pub fn evaluate<P: Position>(&mut self, position: &P, moves: &[P::Move]) -> Evaluation<'_> {
        describe(position, moves, &mut self.features);
        self.policy.clear();
        self.policy.resize(moves.len(), 0.0);
        let win = forward(self.network, &self.features, &mut self.policy);
        let is_deciders = self.features.seat == position.table().seat();
        Evaluation {
            win: if is_deciders { win } else { 1.0 - win },
            policy: &self.policy,
        }
    }
}

/// The features count many sets, which is far quicker with these instructions.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn describe<P: Position>(position: &P, moves: &[P::Move], features: &mut Features) {
    position.describe(moves, features);
}

/// Fills in the policy, and returns the value.
#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512dq+avx512vl+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn forward(network: &Network, features: &Features, policy: &mut [f32]) -> f32 {
    // Half a row at a time, so that the sums stay in registers.
    const HALF: usize = FIRST_WIDTH / 2;
    let mut first = [0.0; FIRST_WIDTH];
    for (half, values) in first.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
        let mut sums = [0_i16; HALF];
        for &feature in &features.position {
            let row = &network.sparse[usize::from(feature)].0.as_chunks::<HALF>().0[half];
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        for (value, sum) in values.iter_mut().zip(sums) {
            *value = f32::from(sum) / QUANTISATION_SCALE;
        }
    }
    let second = layers::second_layer(&network.dense, &first, &ActiveUnits::of(&first));
    layers::policy(&network.dense, &second, &features.policy, policy);
    layers::sigmoid(layers::dot(&network.dense[VALUE_ROW].0, &second))
}
