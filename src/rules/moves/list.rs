//! A list of moves that needs no allocation.

use std::fmt;

use arrayvec::ArrayVec;

use super::Move;

/// A list of the base game's moves, on the stack. The longest is a choice among 59 discards.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Moves(ArrayVec<Move, 64>);

impl Moves {
    #[inline]
    pub(in crate::rules) fn push(&mut self, mv: Move) {
        self.0.push(mv);
    }
}

impl std::ops::Deref for Moves {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
