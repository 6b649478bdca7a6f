//! The arithmetic that playing and training share, written so that the compiler vectorises it.
//!
//! Sums are taken in a fixed order and never fused, so every processor gives the same result.

use super::features::PolicyFeature;

/// The width of the first layer, which sums a row for each feature of the position.
pub const FIRST_WIDTH: usize = 256;
/// The width of the second layer, from which every output is read.
pub const SECOND_WIDTH: usize = 64;

/// After one dense row for each unit of the first layer comes the second layer's bias.
pub const BIAS_ROW: usize = FIRST_WIDTH;
/// The row that gives the winning chance.
pub const VALUE_ROW: usize = BIAS_ROW + 1;
/// Outputs that only training uses: each player's chance to win by science and by military
/// supremacy, and the margin of points.
pub const AUXILIARY_ROWS: usize = 5;
/// The row of the first policy feature.
pub const POLICY_ROWS: usize = VALUE_ROW + 1 + AUXILIARY_ROWS;

/// Weights that start on a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<T, const N: usize>(pub [T; N]);

pub type DenseRow = Row<f32, SECOND_WIDTH>;

/// The units of the first layer that are above zero; most are not.
pub struct ActiveUnits {
    units: [u8; FIRST_WIDTH],
    count: usize,
}

impl ActiveUnits {
    #[inline(always)]
    pub fn of(first: &[f32; FIRST_WIDTH]) -> ActiveUnits {
        let mut active = ActiveUnits {
            units: [0; FIRST_WIDTH],
            count: 0,
        };
        for (block, values) in first.as_chunks::<64>().0.iter().enumerate() {
            let mut bits = 0_u64;
            for (unit, &value) in values.iter().enumerate() {
                bits |= u64::from(value > 0.0) << unit;
            }
            while bits != 0 {
                active.units[active.count % FIRST_WIDTH] =
                    (64 * block) as u8 + bits.trailing_zeros() as u8;
                active.count += 1;
                bits &= bits - 1;
            }
        }
        active
    }

    #[inline(always)]
    pub fn units(&self) -> impl Iterator<Item = usize> {
        self.units[..self.count].iter().copied().map(usize::from)
    }
}

/// The second layer. Its first unit is always 1, which gives every output a bias.
#[inline(always)]
pub fn second_layer(
    dense: &[DenseRow],
    first: &[f32; FIRST_WIDTH],
    active: &ActiveUnits,
) -> [f32; SECOND_WIDTH] {
    let mut second = dense[BIAS_ROW].0;
    for unit in active.units() {
        add_scaled(&mut second, &dense[unit].0, first[unit]);
    }
    let mut second = keep_vectorised(second);
    for value in &mut second {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
    second[0] = 1.0;
    second
}

/// Fills `policy`, which starts at zero, with each move's probability.
#[inline(always)]
pub fn policy(
    dense: &[DenseRow],
    second: &[f32; SECOND_WIDTH],
    policy_features: &[PolicyFeature],
    policy: &mut [f32],
) {
    for policy_feature in policy_features {
        let logit = dot(
            &dense[POLICY_ROWS + usize::from(policy_feature.feature)].0,
            second,
        );
        for index in policy_feature.indices() {
            policy[index] += logit;
        }
    }
    softmax(policy);
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += weight * scale;
    }
}

#[inline(always)]
pub fn dot(left: &[f32; SECOND_WIDTH], right: &[f32; SECOND_WIDTH]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = keep_vectorised(lanes);
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// Returns its argument. When the compiler sees that single lanes of a sum are read afterwards,
/// it stops vectorising the loop that makes the sum; this hides those reads from it.
#[inline(always)]
pub fn keep_vectorised<const N: usize>(sums: [f32; N]) -> [f32; N] {
    std::hint::black_box(sums)
}

#[inline(always)]
pub fn softmax(logits: &mut [f32]) {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for logit in logits.iter_mut() {
        *logit = (*logit - highest).exp();
        total += *logit;
    }
    for weight in logits {
        *weight /= total;
    }
}

#[inline(always)]
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
