//! The neural network's weights, and the file that holds them.
//!
//! A file begins with its header, as one line of JSON. The first layer's rows follow, and then the
//! dense ones, as little-endian numbers.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::calibration::Calibrations;
use super::features::{FeatureSet, Scope};
use super::layers::{DenseRow, FIRST_WIDTH, POLICY_ROWS, Row, SECOND_WIDTH};
use crate::rules::RuleSet;

/// The first layer's weights are stored as single bytes, multiplied by this. They are most of the
/// file, and rounding them so coarsely adds only 2% of noise to a unit's sum.
pub const QUANTISATION_SCALE: f32 = 128.0;

static BASE: LazyLock<Network> =
    LazyLock::new(|| built_in(include_bytes!("../../assets/weights/base.bin")));
static EXPANSIONS: LazyLock<Network> =
    LazyLock::new(|| built_in(include_bytes!("../../assets/weights/expansions.bin")));

fn built_in(bytes: &[u8]) -> Network {
    Network::from_bytes(bytes).expect("the built-in weights fit the features")
}

/// The weights of two layers, and of the outputs that are read from the second.
pub struct Network {
    pub(super) header: Header,
    pub(super) sparse: Vec<Row<i8, FIRST_WIDTH>>,
    pub(super) dense: Vec<DenseRow>,
}

/// What a file's weights are for.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Header {
    pub rules: Scope,
    pub features: FeatureSet,
    pub calibrations: Calibrations,
}

/// Why some bytes are not weights that this version can use.
#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    #[error("the file does not begin with the header of a weights file")]
    NoHeader(#[source] serde_json::Error),
    #[error("the weights are for other features than this version's")]
    OtherFeatures,
    #[error("expected {expected} bytes of weights, but found {found}")]
    WrongSize { expected: usize, found: usize },
}

impl Network {
    /// The weights inside the program that are for that rule set.
    pub fn built_in(rules: RuleSet) -> &'static Network {
        match Scope::of(rules) {
            Scope::Base => &BASE,
            Scope::Expansions => &EXPANSIONS,
        }
    }

    pub fn scope(&self) -> Scope {
        self.header.rules
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Network, WeightsError> {
        let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
        let [header, rows] = [(); 2].map(|()| parts.next().unwrap_or_default());
        let header: Header = serde_json::from_slice(header).map_err(WeightsError::NoHeader)?;
        let features = header.rules.features();
        if header.features != features {
            return Err(WeightsError::OtherFeatures);
        }
        let sparse_bytes = features.position * size_of::<[i8; FIRST_WIDTH]>();
        let dense_bytes = (POLICY_ROWS + features.policy) * size_of::<[f32; SECOND_WIDTH]>();
        let (expected, found) = (sparse_bytes + dense_bytes, rows.len());
        if found != expected {
            return Err(WeightsError::WrongSize { expected, found });
        }
        let (sparse, dense) = rows.split_at(sparse_bytes);
        Ok(Network {
            header,
            sparse: read_rows(sparse, i8::from_le_bytes),
            dense: read_rows(dense, f32::from_le_bytes),
        })
    }

    #[cfg(any(test, feature = "trainer"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec(&self.header).expect("a header is plain data");
        bytes.push(b'\n');
        let sparse = self.sparse.iter().flat_map(|row| row.0);
        bytes.extend(sparse.flat_map(i8::to_le_bytes));
        let dense = self.dense.iter().flat_map(|row| row.0);
        bytes.extend(dense.flat_map(f32::to_le_bytes));
        bytes
    }
}

pub(super) fn read_rows<T, const BYTES: usize, const N: usize>(
    bytes: &[u8],
    number: impl Fn([u8; BYTES]) -> T,
) -> Vec<Row<T, N>> {
    let rows = bytes.as_chunks::<BYTES>().0.as_chunks::<N>().0;
    rows.iter().map(|row| Row(row.map(&number))).collect()
}
