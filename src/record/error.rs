//! Why a text is not a record.

use std::fmt::Display;

use crate::rules::{Action, DealError, IllegalMove, Move, ParseMoveError};

/// The size of the largest record that is read.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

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
    /// The move with this number, which holds a secret, breaks the rules.
    #[error("move {0} ({1}) is illegal: {2}")]
    IllegalSecretMove(usize, Action, IllegalMove),
    /// The input is a binary file, such as a database or a picture.
    #[error("the input is not text; a game record is JSON, as `duelbot export` prints it")]
    NotText,
    /// The input itself failed.
    #[error("cannot read the input: {0}")]
    Io(std::io::Error),
}

/// Cuts the cause short, as JSON errors quote the offending value whole.
pub(super) fn malformed(cause: impl Display) -> RecordError {
    RecordError::Malformed(format!("{:.200}", cause.to_string()))
}
