//! The portable game record: a deal and its moves, as JSON.
//!
//! ```
//! use duelbot::record::Record;
//! use duelbot::rules::{Deal, Game};
//!
//! let mut game = Game::new(Deal::shuffled(7));
//! game.play(game.state().legal_moves()[0])?;
//!
//! let json = Record::new(game.clone()).to_string();
//! let record: Record = json.parse()?;
//! assert_eq!(record.game, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod commitment;
mod json;
mod reader;

#[cfg(test)]
mod tests;

pub(crate) use commitment::{Salt, commitment};
pub(crate) use json::{deal_from_json, deal_to_json};
pub use reader::{MAX_RECORD_BYTES, Reader};

use crate::rules::{DealError, Game, IllegalMove, Move, ParseMoveError, Seat};

/// The version of the rules under which this build plays and replays games.
pub(crate) const RULES_VERSION: u32 = 1;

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

/// Why a text is not a record. Moves are numbered from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It is longer than [`MAX_RECORD_BYTES`].
    #[error("the record is larger than the limit of 1 MiB")]
    TooLarge,
    /// It is not JSON, or lacks a part.
    #[error("malformed record: {0}")]
    Malformed(String),
    /// No shuffle could give its deal.
    #[error("impossible deal: {0}")]
    ImpossibleDeal(DealError),
    /// The move with this number cannot be read.
    #[error("move {0} cannot be read: {1}")]
    UnreadableMove(usize, ParseMoveError),
    /// The move with this number breaks the rules.
    #[error("move {0} ({1}) is illegal: {2}")]
    IllegalMove(usize, Move, IllegalMove),
    /// The input itself failed.
    #[error("cannot read the input: {0}")]
    Io(std::io::Error),
}
