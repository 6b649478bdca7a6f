//! The true cause of a failure of the database, and what the host can do about it.

use std::io;

use anyhow::anyhow;

// SQLite's result codes. The low byte of an extended code is its primary code.
const BUSY: u32 = 5;
const LOCKED: u32 = 6;
const READ_ONLY: u32 = 8;
const IO_ERROR: u32 = 10;
const CORRUPT: u32 = 11;
const FULL: u32 = 13;
const CANNOT_OPEN: u32 = 14;
const NOT_A_DATABASE: u32 = 26;
/// The `-shm` file could not grow. SQLite calls this "disk I/O error", but a full disk causes it.
const CANNOT_GROW_SHARED_MEMORY: u32 = IO_ERROR | 19 << 8;

pub const NOT_OURS: &str = "it is not a database of duelbot's; check the path";

/// Why the database as a whole cannot be used. It displays as the cause and its remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum StorageFault {
    #[error("it is busy; another program may be writing to it")]
    Busy,
    #[error("the disk is full; free some space on it")]
    Full,
    #[error("it is damaged; go back to an undamaged backup with `duelbot restore`")]
    Corrupt,
    #[error("its file was deleted, moved or replaced while the bot was running")]
    Deleted,
    #[error("it cannot be written; check that this user may write to it and to its folder")]
    ReadOnly,
    #[error("the disk reported an error; check the disk and the system's log")]
    Disk,
}

impl StorageFault {
    /// `None` for an error that concerns only one query, such as a broken constraint.
    pub fn of(error: &sqlx::Error) -> Option<StorageFault> {
        if let sqlx::Error::PoolTimedOut = error {
            return Some(StorageFault::Busy);
        }
        let code = result_code(error)?;
        match code & 0xff {
            BUSY | LOCKED => Some(StorageFault::Busy),
            FULL => Some(StorageFault::Full),
            IO_ERROR if code == CANNOT_GROW_SHARED_MEMORY => Some(StorageFault::Full),
            IO_ERROR => Some(StorageFault::Disk),
            CORRUPT | NOT_A_DATABASE => Some(StorageFault::Corrupt),
            READ_ONLY | CANNOT_OPEN => Some(StorageFault::ReadOnly),
            _ => None,
        }
    }

    /// The cause of a failed write to a file.
    pub fn of_write(error: &io::Error) -> StorageFault {
        use io::ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};

        match error.kind() {
            StorageFull | QuotaExceeded => StorageFault::Full,
            PermissionDenied | ReadOnlyFilesystem => StorageFault::ReadOnly,
            _ => StorageFault::Disk,
        }
    }

    /// One word for the cause, as the metrics and `/health` give it.
    pub fn label(self) -> &'static str {
        self.into()
    }
}

fn result_code(error: &sqlx::Error) -> Option<u32> {
    error.as_database_error()?.code()?.parse().ok()
}

pub fn sqlite_message(error: &sqlx::Error) -> String {
    match error.as_database_error() {
        Some(cause) => cause.message().to_owned(),
        None => error.to_string(),
    }
}

/// Explains an error to the host: its cause and remedy, followed by SQLite's own message.
pub fn explained(error: sqlx::Error) -> anyhow::Error {
    let detail = sqlite_message(&error);
    if result_code(&error) == Some(NOT_A_DATABASE) {
        return anyhow!("{NOT_OURS} ({detail})");
    }
    match StorageFault::of(&error) {
        Some(fault) => anyhow!("{fault} ({detail})"),
        None => anyhow!(detail),
    }
}

/// The error for damage that one of our own checks found.
pub fn damaged(evidence: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("{} ({evidence})", StorageFault::Corrupt)
}
