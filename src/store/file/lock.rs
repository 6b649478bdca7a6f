//! Keeps a second bot away from a database.
//!
//! Two bots on one file would post everything twice. The lock is the operating system's, on a file
//! beside the database, so it ends with its process and never needs clearing up.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::paths;

#[derive(Debug)]
pub struct Lock {
    file: File,
    database: PathBuf,
}

impl Lock {
    /// Locks a database, which need not exist yet; its folder is made.
    pub fn take(database: &Path) -> anyhow::Result<Lock> {
        let shown = database.display();
        paths::check_place(database)?;
        let lock = Lock::open(database).with_context(|| format!("cannot lock {shown}"))?;
        match lock.file.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => {
                bail!("another duelbot is running on {shown}; stop it first")
            }
            Err(TryLockError::Error(error)) => {
                Err(error).with_context(|| format!("cannot lock {shown}; keep it on a local disk"))
            }
        }
    }

    fn open(database: &Path) -> io::Result<Lock> {
        fs::create_dir_all(paths::folder_of(database)?)?;
        // A link leads to the same lock as the file's own name.
        let database = paths::resolved(database)?;
        let mut options = File::options();
        let file = options.create(true).append(true).read(true);
        Ok(Lock {
            file: file.open(paths::with_suffix(&database, paths::LOCK))?,
            database,
        })
    }

    /// The whole path of the locked database.
    pub fn database(&self) -> &Path {
        &self.database
    }

    pub fn release(&self) {
        // If this fails, the lock ends with the process.
        self.file.unlock().ok();
    }
}

/// Closing the file would not always release the lock: a child process that is just starting shares
/// the lock.
impl Drop for Lock {
    fn drop(&mut self) {
        self.release();
    }
}
