//! The three ages.

use strum::{Display, VariantArray};

/// One of the game's three rounds of twenty cards.
#[allow(missing_docs, reason = "the variants are the printed names")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, VariantArray)]
pub enum Age {
    I,
    II,
    III,
}

impl Age {
    /// The age that follows, if any.
    pub fn next(self) -> Option<Age> {
        Age::VARIANTS.get(self as usize + 1).copied()
    }
}
