//! The help that a player can have in a game that is not rated. Any of it marks the game.

use serde::{Deserialize, Serialize};

/// More than any game has moves.
const STAMPS_PER_TAKE_BACK: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    /// The computer's opponent chose their seat, which is otherwise drawn.
    pub chosen_seat: bool,
    /// Set if the deal is that of an earlier game: how many of its moves were taken over.
    pub replayed_from: Option<usize>,
    pub take_backs: usize,
    /// For each seat, whether its player has agreed to hints.
    pub allows_hints: [bool; 2],
}

impl Aids {
    pub fn is_marked(&self) -> bool {
        self.chosen_seat
            || self.replayed_from.is_some()
            || self.take_backs > 0
            || self.has_agreed_hints()
    }

    pub fn has_agreed_hints(&self) -> bool {
        self.allows_hints == [true; 2]
    }

    /// What tells the position after that many moves from every other that the game has been in.
    /// The ply alone would not, as it comes round again after a take-back.
    pub fn stamp(&self, ply: usize) -> usize {
        self.take_backs * STAMPS_PER_TAKE_BACK + ply
    }
}
