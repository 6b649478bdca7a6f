//! The neural network. It gives a position's value, which is the deciding player's winning chance,
//! and its policy, which is a probability for each move.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::features::Features;
use super::layers::{
    self, ActiveUnits, DenseRow, FIRST_WIDTH, POLICY_ROWS, Row, SECOND_WIDTH, VALUE_ROW,
};
use crate::rules::{Move, State};

/// The first layer's weights are stored as 16-bit integers, multiplied by this.
pub const QUANTISATION_SCALE: f32 = 1024.0;

static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("../../assets/weights/network.bin"))
        .expect("the built-in weights fit the features")
});

/// A number for each legal move, in their order.
pub type PerMove = ArrayVec<f32, 60>;

/// The weights of two layers, and of the outputs that are read from the second.
pub struct Network {
    pub(super) sparse: Vec<Row<i16, FIRST_WIDTH>>,
    pub(super) dense: Vec<DenseRow>,
}

/// The network's value and policy for the player who decides.
pub struct Evaluation {
    pub win: f32,
    pub policy: PerMove,
}

/// The bytes are not weights for this version's network.
#[derive(Debug, thiserror::Error)]
#[error("these are not weights for this version: expected {expected} bytes, found {found}")]
pub struct WrongSize {
    pub(super) expected: usize,
    pub(super) found: usize,
}

impl Network {
    /// The weights inside the program.
    pub fn built_in() -> &'static Network {
        &BUILT_IN
    }

    /// Reads the sparse rows and then the dense ones, as little-endian numbers.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, WrongSize> {
        let (features, policy_features) = Features::counts();
        let sparse_bytes = features * size_of::<[i16; FIRST_WIDTH]>();
        let expected =
            sparse_bytes + (POLICY_ROWS + policy_features) * size_of::<[f32; SECOND_WIDTH]>();
        if bytes.len() != expected {
            let found = bytes.len();
            return Err(WrongSize { expected, found });
        }
        let (sparse, dense) = bytes.split_at(sparse_bytes);
        Ok(Network {
            sparse: read_rows(sparse, i16::from_le_bytes),
            dense: read_rows(dense, f32::from_le_bytes),
        })
    }

    /// Evaluates a running game, given its legal moves.
    pub fn evaluate(&self, state: &State, moves: &[Move]) -> Evaluation {
        let mut features = Features::default();
        features.describe(state, moves);
        forward(self, &features, moves.len())
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn forward(network: &Network, features: &Features, moves: usize) -> Evaluation {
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
    let mut policy: PerMove = std::iter::repeat_n(0.0, moves).collect();
    layers::policy(&network.dense, &second, &features.policy, &mut policy);
    Evaluation {
        win: layers::sigmoid(layers::dot(&network.dense[VALUE_ROW].0, &second)),
        policy,
    }
}

pub(super) fn read_rows<T, const BYTES: usize, const N: usize>(
    bytes: &[u8],
    number: impl Fn([u8; BYTES]) -> T,
) -> Vec<Row<T, N>> {
    let rows = bytes.as_chunks::<BYTES>().0.as_chunks::<N>().0;
    rows.iter().map(|row| Row(row.map(&number))).collect()
}
