//! Fits the weights to samples with AdamW, and saves its state for a later run.

use multiversion::multiversion;

use super::selfplay::Sample;
use super::weights::{Weights, add_gradient};
use crate::ai::layers::Row;
use crate::ai::network::{QUANTISATION_SCALE, WeightsError};
use crate::ai::position::Position;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.998;
const WEIGHT_DECAY: f32 = 0.04;
/// Keeps a rare feature's first few gradients, summed over a batch, from making a full step.
const EPSILON: f32 = 1e-3;

/// The largest weight of the first layer that a byte can hold.
const SPARSE_LIMIT: f32 = i8::MAX as f32 / QUANTISATION_SCALE;

/// All that training must keep in order to resume.
pub struct Optimiser {
    pub games: u64,
    pub weights: Weights,
    /// A running mean of the weights. It has less noise than they have, and is what plays.
    pub average: Weights,
    means: Weights,
    squares: Weights,
    gradient: Weights,
}

impl Optimiser {
    pub fn new(weights: Weights) -> Optimiser {
        let zero = Weights::zero(weights.scope);
        Optimiser {
            games: 0,
            average: weights.clone(),
            weights,
            means: zero.clone(),
            squares: zero.clone(),
            gradient: zero,
        }
    }

    /// Moves the average that share of the way to the weights.
    pub fn update_average(&mut self, share: f32) {
        blend(&mut self.average.sparse, &self.weights.sparse, share);
        blend(&mut self.average.dense, &self.weights.dense, share);
    }

    /// Takes one step, and returns the batch's total loss before it.
    pub fn learn<'a, P: Position + 'a>(
        &mut self,
        batch: impl Iterator<Item = &'a Sample<P>>,
        rate: f32,
    ) -> f32 {
        let Optimiser {
            weights,
            means,
            squares,
            gradient,
            ..
        } = self;
        let loss = (batch.map(|sample| add_gradient(weights, sample, gradient))).sum();
        let sparse = [&mut *means, squares, gradient].map(|all| &mut *all.sparse);
        step(&mut weights.sparse, sparse, rate, SPARSE_LIMIT);
        let dense = [means, squares, gradient].map(|all| &mut *all.dense);
        step(&mut weights.dense, dense, rate, f32::MAX);
        loss
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.games.to_le_bytes().to_vec();
        for part in [&self.weights, &self.average, &self.means, &self.squares] {
            part.write(&mut bytes);
        }
        bytes
    }

    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), WeightsError> {
        let each = self.weights.byte_count();
        let (expected, found) = (size_of::<u64>() + 4 * each, bytes.len());
        let (games, rest) = (bytes.split_first_chunk())
            .filter(|_| found == expected)
            .ok_or(WeightsError::WrongSize { expected, found })?;
        self.games = u64::from_le_bytes(*games);
        let parts = [
            &mut self.weights,
            &mut self.average,
            &mut self.means,
            &mut self.squares,
        ];
        for (part, bytes) in parts.into_iter().zip(rest.chunks(each)) {
            part.read(bytes);
        }
        Ok(())
    }
}

fn blend<const N: usize>(average: &mut [Row<f32, N>], weights: &[Row<f32, N>], share: f32) {
    for (average, weights) in average.iter_mut().zip(weights) {
        for (average, weight) in average.0.iter_mut().zip(weights.0) {
            *average += share * (weight - *average);
        }
    }
}

/// Moves the weights against the gradient, but no further from zero than `limit`, and clears the
/// gradient.
#[multiversion(targets("x86_64+avx2"))]
fn step<const N: usize>(
    weights: &mut [Row<f32, N>],
    rest: [&mut [Row<f32, N>]; 3],
    rate: f32,
    limit: f32,
) {
    let [means, squares, gradient] = rest;
    let rows = weights.iter_mut().zip(means).zip(squares).zip(gradient);
    for (((weights, means), squares), gradient) in rows {
        for unit in 0..N {
            // The tiny constant keeps the means of unused weights from decaying into subnormal
            // numbers, which are slow.
            let slope = std::mem::take(&mut gradient.0[unit]) + 1e-12;
            let (mean, square) = (&mut means.0[unit], &mut squares.0[unit]);
            *mean += (1.0 - MEAN_DECAY) * (slope - *mean);
            *square += (1.0 - SQUARE_DECAY) * (slope * slope - *square);
            let weight = &mut weights.0[unit];
            let change = rate * (*mean / (square.sqrt() + EPSILON) + WEIGHT_DECAY * *weight);
            *weight = (*weight - change).clamp(-limit, limit);
        }
    }
}
