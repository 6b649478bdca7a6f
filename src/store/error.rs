//! Why a query failed.

use super::fault::{StorageFault, sqlite_message};
use crate::ids::GameId;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database failed: {0}")]
    Database(sqlx::Error),
    /// The database as a whole cannot be used. The `detail` is SQLite's message, or the path.
    #[error("the database failed: {fault} ({detail})")]
    Storage { fault: StorageFault, detail: String },
    /// What is stored of one game makes no sense. The cause never names a hidden card.
    #[error("game {game} is damaged: {cause}")]
    Damaged { game: GameId, cause: String },
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Error {
        match StorageFault::of(&error) {
            Some(fault) => Error::Storage {
                fault,
                detail: sqlite_message(&error),
            },
            None => Error::Database(error),
        }
    }
}

impl Error {
    /// Why the database as a whole cannot be used, if that is what failed.
    pub fn fault(&self) -> Option<StorageFault> {
        match self {
            Error::Storage { fault, .. } => Some(*fault),
            Error::Database(_) | Error::Damaged { .. } => None,
        }
    }

    /// Whether the same work may succeed later. A broken constraint or an unreadable row will fail
    /// again.
    pub fn may_pass(&self) -> bool {
        match self {
            Error::Database(sqlx::Error::Database(error)) => {
                error.kind() == sqlx::error::ErrorKind::Other
            }
            Error::Database(
                sqlx::Error::ColumnDecode { .. }
                | sqlx::Error::Decode(_)
                | sqlx::Error::RowNotFound,
            )
            | Error::Damaged { .. } => false,
            Error::Database(_) | Error::Storage { .. } => true,
        }
    }

    pub(super) fn damaged(game: GameId, cause: impl ToString) -> Error {
        Error::Damaged {
            game,
            cause: cause.to_string(),
        }
    }

    /// Turns a value that cannot be decoded into damage to that game. Any other error stays an
    /// error of the database.
    pub(super) fn reading(game: GameId) -> impl Fn(sqlx::Error) -> Error {
        move |error| match error {
            sqlx::Error::ColumnDecode { .. } => Error::damaged(game, error),
            other => other.into(),
        }
    }
}
