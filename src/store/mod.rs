//! All the SQL: one module for each subject, of plain functions on a connection or transaction.

pub mod backup;
pub mod erasure;
#[cfg(test)]
mod file_tests;
mod format;
pub mod game_lists;
pub mod games;
pub mod guilds;
pub mod history;
pub mod invitations;
pub mod leagues;
mod lock;
pub mod moves;
mod open;
pub mod outbox;
pub mod players;
pub mod ranks;
pub mod results;
pub mod seasons;
pub mod standings;
pub mod uptime;
pub mod voids;

pub use format::Format;
pub use open::Database;

use crate::ids::GameId;
use crate::rules::Seat;

pub type Connection = sqlx::SqliteConnection;
pub type Transaction = sqlx::SqliteTransaction<'static>;
pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database failed: {0}")]
    Database(sqlx::Error),
    /// What is stored of one game makes no sense. The cause never names a hidden card.
    #[error("game {game} is damaged: {cause}")]
    Damaged { game: GameId, cause: String },
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Error {
        Error::Database(error)
    }
}

impl Error {
    /// Whether the same work may succeed later. A broken constraint or an unreadable row stays so.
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
            Error::Database(_) => true,
        }
    }

    fn damaged(game: GameId, cause: impl ToString) -> Error {
        Error::Damaged {
            game,
            cause: cause.to_string(),
        }
    }

    /// Blames a value that cannot be decoded on its game, and anything else on the database.
    fn reading(game: GameId) -> impl Fn(sqlx::Error) -> Error {
        move |error| match error {
            sqlx::Error::ColumnDecode { .. } => Error::damaged(game, error),
            other => Error::Database(other),
        }
    }
}

/// A seat as a column: 0 or 1.
#[derive(Clone, Copy, Debug, sqlx::Type)]
#[repr(u8)]
enum SeatColumn {
    First,
    Second,
}

impl From<SeatColumn> for Seat {
    fn from(column: SeatColumn) -> Seat {
        Seat::BOTH[column as usize]
    }
}
