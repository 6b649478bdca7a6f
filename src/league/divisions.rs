//! Splitting a league's players into divisions.

use std::ops::Range;

use super::Seed;

/// The seeds of as few divisions as hold at most `size` players each. Their sizes differ by at most
/// one, and the larger ones are at the top. With no `size` there is one division.
pub fn divide_evenly(entrants: usize, size: Option<usize>) -> Vec<Range<Seed>> {
    let count = size.map_or(1, |size| entrants.div_ceil(size.max(1))).max(1);
    let start = |division: usize| division * (entrants / count) + division.min(entrants % count);
    (0..count).map(|it| start(it)..start(it + 1)).collect()
}
