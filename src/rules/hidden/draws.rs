//! Random draws whose outcomes are numbered, so that a search can list them or sample them evenly.

/// For each size of pile, a stride that is coprime to it. Stepping by it visits every item once,
/// and the first few visits lie far apart.
const STRIDES: [u32; 24] = [
    1, 1, 1, 1, 1, 2, 1, 3, 3, 4, 3, 4, 5, 5, 5, 4, 7, 7, 7, 7, 7, 8, 9, 9,
];
/// A larger size counts the subsets of a pile. It has no prime factor above the size of that pile.
const LARGE_STRIDE: u32 = 29;

/// Makes the draws of one move, so that they give its outcome of a certain number.
///
/// For any seed, the numbers from 0 up to [`Draws::outcomes`] give every outcome. Number 0 alone is
/// a fair random draw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Draws {
    seed: u64,
    number: u32,
    shift: u32,
    outcomes: u32,
}

impl Draws {
    #[inline(always)]
    pub fn new(seed: u64, number: u32) -> Draws {
        Draws {
            seed,
            number,
            shift: 0,
            outcomes: 1,
        }
    }

    /// In how many ways the draws so far could have gone. Where one draw decides whether another
    /// is made, this differs between outcomes, and the largest count covers them all.
    #[inline(always)]
    pub fn outcomes(&self) -> u32 {
        self.outcomes
    }

    /// Draws a number below `size`. The outcome's number is read as a mixed-radix number with one
    /// digit for each draw. Each digit is added to those before it, so that even the first few
    /// outcomes differ in every draw.
    #[inline(always)]
    pub fn below(&mut self, size: usize) -> usize {
        let stride = STRIDES.get(size).copied().unwrap_or(LARGE_STRIDE);
        let size = size as u32;
        self.seed = split_mix(self.seed);
        self.outcomes = self.outcomes.saturating_mul(size);
        let start = ((self.seed >> 32) * u64::from(size)) >> 32;
        if self.number == 0 && self.shift == 0 {
            return start as usize;
        }
        self.shift += self.number % size;
        self.number /= size;
        ((start as u32 + self.shift * stride) % size) as usize
    }

    /// Draws one item from a pile that is not empty.
    pub(super) fn one<T>(&mut self, mut pile: impl ExactSizeIterator<Item = T>) -> T {
        let drawn = pile.nth(self.below(pile.len()));
        drawn.expect("something hidden has at least one possibility")
    }

    /// Draws that many items from a pile. Their order is not drawn, and so adds no outcomes.
    pub(super) fn subset<T, P: ExactSizeIterator<Item = T>>(
        &mut self,
        pile: P,
        mut wanted: usize,
    ) -> impl Iterator<Item = T> + use<T, P> {
        let mut left = pile.len();
        let mut rank = self.below(subsets(left, wanted));
        pile.filter(move |_| {
            left -= 1;
            let with_this_item = wanted.checked_sub(1).map_or(0, |more| subsets(left, more));
            let is_drawn = rank < with_this_item;
            if is_drawn {
                wanted -= 1;
            } else {
                rank -= with_this_item;
            }
            is_drawn
        })
    }
}

/// The binomial coefficient, for a pile of up to 31 items.
fn subsets(items: usize, size: usize) -> usize {
    static PASCALS_TRIANGLE: [[u32; 32]; 32] = {
        let (mut rows, mut items) = ([[0; 32]; 32], 0);
        while items < 32 {
            rows[items][0] = 1;
            let mut size = 1;
            while size <= items {
                rows[items][size] = rows[items - 1][size - 1] + rows[items - 1][size];
                size += 1;
            }
            items += 1;
        }
        rows
    };
    PASCALS_TRIANGLE[items][size] as usize
}

/// The next number of a SplitMix64 sequence.
#[inline]
pub fn split_mix(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
