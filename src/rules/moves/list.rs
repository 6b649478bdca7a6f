//! A list of moves that needs no allocation.

use std::fmt;

use super::Move;
use crate::rules::components::Wonder;

/// A list of moves on the stack. The longest is a choice among 59 discards.
#[derive(Clone)]
pub struct Moves {
    moves: [Move; Moves::CAPACITY],
    len: usize,
}

impl Moves {
    const CAPACITY: usize = 64;

    /// Adds the move if it is legal. It is always written and only the length is conditional,
    /// because a branch on whether a move is affordable is often mispredicted.
    #[inline]
    pub(in crate::rules) fn push_if(&mut self, legal: bool, mv: Move) {
        self.moves[self.len % Moves::CAPACITY] = mv;
        self.len += usize::from(legal);
    }

    pub(in crate::rules) fn extend(&mut self, moves: impl IntoIterator<Item = Move>) {
        moves.into_iter().for_each(|mv| self.push_if(true, mv));
    }
}

impl Default for Moves {
    #[inline]
    fn default() -> Moves {
        Moves {
            moves: [Move::Pick(Wonder::AppianWay); Moves::CAPACITY],
            len: 0,
        }
    }
}

impl std::ops::Deref for Moves {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.moves[..self.len]
    }
}

impl PartialEq for Moves {
    fn eq(&self, other: &Moves) -> bool {
        **self == **other
    }
}

impl Eq for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
