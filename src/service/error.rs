//! Why a use case did not happen.

use super::refusal::{LeagueRefusal, QueueRefusal, Refusal};
use crate::store;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Expected, and told to the user in their language.
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("{0:#}")]
    Fault(#[from] anyhow::Error),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(refusal)
    }
}

impl From<LeagueRefusal> for Error {
    fn from(refusal: LeagueRefusal) -> Error {
        Refusal::League(refusal).into()
    }
}

impl From<QueueRefusal> for Error {
    fn from(refusal: QueueRefusal) -> Error {
        Refusal::Queue(refusal).into()
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Error {
        Error::Store(error.into())
    }
}

impl Error {
    /// One game's data makes no sense; every other game is unaffected.
    pub fn is_damage(&self) -> bool {
        matches!(self, Error::Store(store::Error::Damaged { .. }))
    }

    /// Why the database as a whole cannot be used, if that is what failed.
    pub fn storage_fault(&self) -> Option<store::StorageFault> {
        match self {
            Error::Store(error) => error.fault(),
            _ => None,
        }
    }

    /// The database is busy, full or failing, so nothing was changed.
    pub fn is_storage(&self) -> bool {
        matches!(self, Error::Store(error) if error.may_pass())
    }
}

/// Refuses unless the condition holds.
pub fn require(condition: bool, refusal: impl Into<Error>) -> Result<()> {
    if condition {
        Ok(())
    } else {
        Err(refusal.into())
    }
}
