//! The network at full precision, and the gradient of its loss.

use multiversion::multiversion;
use rand::{Rng, RngExt};

use super::selfplay::Sample;
use crate::ai::calibration::{Calibration, Calibrations};
use crate::ai::evaluator::{describe, describe_moves};
use crate::ai::features::{Features, Scope};
use crate::ai::layers::{
    self, AUXILIARY_ROWS, ActiveUnits, BIAS_ROW, DenseRow, FIRST_WIDTH, POLICY_ROWS, Row,
    SECOND_WIDTH, VALUE_ROW,
};
use crate::ai::network::{Header, Network, QUANTISATION_SCALE, read_rows};
use crate::ai::position::Position;
use crate::ai::reward::as_seen_by;

const POLICY_SHARE: f32 = 0.3;
const ENDING_SHARE: f32 = 0.15;

/// A number for every weight: the weight itself, its gradient, or a running mean of that.
#[derive(Clone)]
pub struct Weights {
    pub scope: Scope,
    pub sparse: Vec<Row<f32, FIRST_WIDTH>>,
    pub dense: Vec<DenseRow>,
}

impl Weights {
    pub fn zero(scope: Scope) -> Weights {
        let features = scope.features();
        Weights {
            scope,
            sparse: vec![Row([0.0; FIRST_WIDTH]); features.position],
            dense: vec![Row([0.0; SECOND_WIDTH]); POLICY_ROWS + features.policy],
        }
    }

    /// A network's weights, with zeros for the features that it does not have.
    pub fn of(scope: Scope, network: &Network) -> Weights {
        let mut weights = Weights::zero(scope);
        for (row, rounded) in weights.sparse.iter_mut().zip(&network.sparse) {
            row.0 = rounded
                .0
                .map(|weight| f32::from(weight) / QUANTISATION_SCALE);
        }
        for (row, known) in weights.dense.iter_mut().zip(&network.dense) {
            *row = *known;
        }
        weights
    }

    pub fn random(scope: Scope, rng: &mut impl Rng) -> Weights {
        let mut weights = Weights::zero(scope);
        for weight in weights.sparse.iter_mut().flat_map(|row| &mut row.0) {
            *weight = rng.random_range(-0.03..0.03);
        }
        for (index, row) in weights.dense.iter_mut().enumerate() {
            let spread = if index < BIAS_ROW { 0.15 } else { 0.02 };
            row.0.fill_with(|| rng.random_range(-spread..spread));
        }
        weights
    }

    pub fn rounded(&self) -> Network {
        let round = |row: &Row<f32, FIRST_WIDTH>| {
            Row(row
                .0
                .map(|w| (w * QUANTISATION_SCALE + 0.5_f32.copysign(w)) as i8))
        };
        Network {
            header: Header {
                rules: self.scope,
                features: self.scope.features(),
                calibrations: Calibrations([Calibration::UNCHANGED; _]),
            },
            sparse: self.sparse.iter().map(round).collect(),
            dense: self.dense.clone(),
        }
    }

    pub fn byte_count(&self) -> usize {
        size_of_val(&*self.sparse) + size_of_val(&*self.dense)
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        let sparse = self.sparse.iter().flat_map(|row| &row.0);
        let dense = self.dense.iter().flat_map(|row| &row.0);
        bytes.extend(sparse.chain(dense).flat_map(|weight| weight.to_le_bytes()));
    }

    /// Takes over [`Weights::byte_count`] bytes, as [`Weights::write`] left them.
    pub fn read(&mut self, bytes: &[u8]) {
        let (sparse, dense) = bytes.split_at(size_of_val(&*self.sparse));
        self.sparse = read_rows(sparse, f32::from_le_bytes);
        self.dense = read_rows(dense, f32::from_le_bytes);
    }
}

/// Adds the gradient of one sample's loss, a sum of cross-entropies, and returns that loss.
pub fn add_gradient<P: Position>(
    weights: &Weights,
    sample: &Sample<P>,
    gradient: &mut Weights,
) -> f32 {
    let mut features = Features::default();
    describe(&sample.position, &mut features);
    if !sample.policy.is_empty() {
        describe_moves(&sample.position, &sample.position.moves(), &mut features);
    }
    let targets = Targets {
        win: as_seen_by(features.seat, sample.win),
        ending: sample.endings[features.seat],
        policy: &sample.policy,
    };
    back_propagate(weights, &features, &targets, gradient)
}

/// What the network should say, for the player from whose side the position is described.
struct Targets<'a> {
    win: f32,
    ending: [f32; AUXILIARY_ROWS],
    policy: &'a [f32],
}

#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512dq+avx512vl+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn back_propagate(
    weights: &Weights,
    features: &Features,
    targets: &Targets,
    gradient: &mut Weights,
) -> f32 {
    let mut first = [0.0; FIRST_WIDTH];
    for (part, values) in first.as_chunks_mut::<64>().0.iter_mut().enumerate() {
        let mut sums = [0.0; 64];
        for &feature in &features.position {
            let row = &weights.sparse[usize::from(feature)].0;
            layers::add_scaled(&mut sums, &row.as_chunks().0[part], 1.0);
        }
        *values = sums;
    }
    let active = ActiveUnits::of(&first);
    let second = layers::second_layer(&weights.dense, &first, &active);
    let mut policy = vec![0.0; targets.policy.len()];
    layers::policy(&weights.dense, &second, &features.policy, &mut policy);

    let mut loss = 0.0;
    let mut second_error = [0.0; SECOND_WIDTH];
    let endings = targets.ending.map(|target| (target, ENDING_SHARE));
    for (row, (target, share)) in (VALUE_ROW..).zip([(targets.win, 1.0)].into_iter().chain(endings))
    {
        let logit = layers::dot(&weights.dense[row].0, &second);
        let error = share * (layers::sigmoid(logit) - target);
        loss += share * (logit.max(0.0) - logit * target + (-logit.abs()).exp().ln_1p());
        layers::add_scaled(&mut gradient.dense[row].0, &second, error);
        layers::add_scaled(&mut second_error, &weights.dense[row].0, error);
    }
    for (guess, target) in policy.iter_mut().zip(targets.policy) {
        loss -= POLICY_SHARE * target * guess.max(f32::MIN_POSITIVE).ln();
        *guess = POLICY_SHARE * (*guess - target);
    }
    for policy_feature in &features.policy {
        let row = POLICY_ROWS + usize::from(policy_feature.feature);
        let error = policy_feature.indices().map(|index| policy[index]).sum();
        layers::add_scaled(&mut gradient.dense[row].0, &second, error);
        layers::add_scaled(&mut second_error, &weights.dense[row].0, error);
    }

    let mut second_error = layers::keep_vectorised(second_error);
    for (error, value) in second_error.iter_mut().zip(second) {
        *error = if value > 0.0 { *error } else { 0.0 };
    }
    second_error[0] = 0.0;
    let second_error = layers::keep_vectorised(second_error);
    layers::add_scaled(&mut gradient.dense[BIAS_ROW].0, &second_error, 1.0);
    let mut first_error = [0.0; FIRST_WIDTH];
    for unit in active.units() {
        first_error[unit] = layers::dot(&weights.dense[unit].0, &second_error);
        layers::add_scaled(&mut gradient.dense[unit].0, &second_error, first[unit]);
    }
    for (part, &errors) in first_error.as_chunks::<64>().0.iter().enumerate() {
        for &feature in &features.position {
            let row = &mut gradient.sparse[usize::from(feature)].0;
            layers::add_scaled(&mut row.as_chunks_mut().0[part], &errors, 1.0);
        }
    }
    loss
}
