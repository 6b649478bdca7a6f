//! Runs the network. It gives a position's value, which is the deciding player's winning chance,
//! and its policy, which is a probability for each move.

use multiversion::multiversion;

use super::features::Features;
use super::layers::{self, ActiveUnits, FIRST_WIDTH, SECOND_WIDTH, VALUE_ROW};
use super::network::{Network, QUANTISATION_SCALE};
use super::position::Position;

/// A network, with the buffers that one evaluation after another can use.
pub struct Evaluator<'a> {
    network: &'a Network,
    features: Features,
    policy: Vec<f32>,
}

/// What the network makes of a position.
pub struct Evaluation {
    /// The winning chance of the player who decides.
    pub win: f32,
    pub digest: Digest,
}

/// The second layer, from which [`Evaluator::policy`] goes on. A tree keeps one for each position,
/// so it holds only the upper half of each number's bits.
#[derive(Clone, Copy)]
pub struct Digest([u16; SECOND_WIDTH]);

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Evaluator<'a> {
        Evaluator {
            network,
            features: Features::default(),
            policy: Vec::new(),
        }
    }

    /// Evaluates a running game. The policy is a step of its own, as a search never returns to about
    /// half of the positions that it evaluates.
    pub fn evaluate(&mut self, position: &impl Position) -> Evaluation {
        describe(position, &mut self.features);
        let mut evaluation = forward(self.network, &self.features);
        if self.features.seat != position.table().seat() {
            evaluation.win = 1.0 - evaluation.win;
        }
        evaluation
    }

    /// The probabilities of an evaluated position's moves, in their order.
    pub fn policy<P: Position>(
        &mut self,
        position: &P,
        moves: &[P::Move],
        digest: &Digest,
    ) -> &[f32] {
        describe_moves(position, moves, &mut self.features);
        self.policy.clear();
        self.policy.resize(moves.len(), 0.0);
        fill_policy(self.network, &self.features, digest, &mut self.policy);
        &self.policy
    }
}

/// The features count many sets, which is far quicker with these instructions.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn describe<P: Position>(position: &P, features: &mut Features) {
    position.describe(features);
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn describe_moves<P: Position>(position: &P, moves: &[P::Move], features: &mut Features) {
    position.describe_moves(moves, features);
}

#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512dq+avx512vl+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn forward(network: &Network, features: &Features) -> Evaluation {
    // Half a row at a time, so that the sums stay in registers.
    const HALF: usize = FIRST_WIDTH / 2;
    let mut first = [0.0; FIRST_WIDTH];
    for (half, values) in first.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
        let mut sums = [0_i16; HALF];
        for &feature in &features.position {
            let row = &network.sparse[usize::from(feature)].0.as_chunks::<HALF>().0[half];
            for (sum, &weight) in sums.iter_mut().zip(row) {
                *sum = sum.wrapping_add(weight.into());
            }
        }
        for (value, sum) in values.iter_mut().zip(sums) {
            *value = f32::from(sum) / QUANTISATION_SCALE;
        }
    }
    let second = layers::second_layer(&network.dense, &first, &ActiveUnits::of(&first));
    let mut digest = Digest([0; SECOND_WIDTH]);
    for (kept, value) in digest.0.iter_mut().zip(&second) {
        *kept = (value.to_bits() >> u16::BITS) as u16;
    }
    let win = layers::sigmoid(layers::dot(&network.dense[VALUE_ROW].0, &second));
    Evaluation { win, digest }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn fill_policy(network: &Network, features: &Features, digest: &Digest, policy: &mut [f32]) {
    let mut second = [0.0; SECOND_WIDTH];
    for (value, &kept) in second.iter_mut().zip(&digest.0) {
        *value = f32::from_bits(u32::from(kept) << u16::BITS);
    }
    layers::policy(&network.dense, &second, &features.policy, policy);
}
