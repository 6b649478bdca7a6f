//! A game with the notes that a host adds to it.

use crate::rules::{Game, Seat};

/// A game, whole or in part, whose moves are known to be legal.
///
/// It parses from JSON, and displays as one line of JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The deal and the moves.
    pub game: Game,
    /// How a hosted game ended, which the moves alone do not tell after a resignation.
    pub ending: Option<Ending>,
    /// The secret that was hashed with the deal, in hexadecimal.
    pub salt: Option<String>,
    /// The hash that was published when the game began, in hexadecimal.
    pub commitment: Option<String>,
}

/// How a hosted game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// A kind of victory, or a cause such as `resignation` or `timeout`.
    pub by: String,
    /// Nobody, if the game was shared or closed without a result.
    pub winner: Option<Seat>,
}

impl Record {
    /// The record of a game, with no further notes.
    pub fn new(game: Game) -> Record {
        Record {
            game,
            ending: None,
            salt: None,
            commitment: None,
        }
    }
}
