//! Keeps a second process away from a database.
//!
//! Two bots on one file would post everything twice. The lock is the operating system's, on a file
//! beside the database, so it ends with its process and never needs clearing up.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

#[derive(Debug)]
pub struct Lock {
    file: File,
    database: PathBuf,
}

impl Lock {
    /// Locks a database, which need not exist yet; its folder is made.
    pub fn take(database: &Path) -> anyhow::Result<Lock> {
        let shown = database.display();
        check_place(database)?;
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
        let absolute = std::path::absolute(database)?;
        if let Some(folder) = absolute.parent() {
            fs::create_dir_all(folder)?;
        }
        // A link leads to the same lock as the file's own name.
        let database = if absolute.is_symlink() {
            absolute.canonicalize()?
        } else {
            absolute
        };
        let mut options = File::options();
        let file = options.create(true).append(true).read(true);
        Ok(Lock {
            file: file.open(database.with_added_extension("lock"))?,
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

/// Closing alone would leave it held by a child process that is just being started.
impl Drop for Lock {
    fn drop(&mut self) {
        self.release();
    }
}

/// Checks, without making anything, that a database and its side files can be made at this path.
pub fn check_place(database: &Path) -> anyhow::Result<()> {
    let shown = database.display();
    if database.is_dir() {
        bail!("{shown} is a folder; set DATABASE_URL to a file in it, such as duelbot.db");
    }
    let absolute = std::path::absolute(database)?;
    let nearest = absolute.ancestors().skip(1).find(|folder| folder.exists());
    let trial = tempfile::tempfile_in(nearest.unwrap_or(&absolute));
    trial.map(drop).with_context(|| {
        format!("cannot write beside {shown}; set DATABASE_URL to a place that you may write to")
    })
}
