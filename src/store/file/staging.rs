//! A private folder in which a copy of the database is made, so that nobody meets half a copy.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use sqlx::SqliteConnection;
use tempfile::{TempDir, TempPath};

use super::{checksum, paths};
use crate::store::fault::explained;

/// Not a hidden name: a leftover copy holds people's data, so the host should notice it.
const PREFIX: &str = "duelbot-unfinished-";
const COPY: &str = "copy.db";
/// Locked for as long as the folder is in use.
const LOCK: &str = "lock";

/// Dropping it deletes the folder. If the process is killed first, the next one to stage a copy in
/// the same place deletes it.
pub struct Staging {
    // Dropped first, as Windows does not delete a folder with an open file.
    _lock: File,
    folder: TempDir,
}

impl Staging {
    /// Staging on the same disk as `file`, so that the copy can take that name in one step.
    pub fn beside(file: &Path) -> io::Result<Staging> {
        Staging::inside(&paths::folder_of(file)?)
    }

    pub fn inside(parent: &Path) -> io::Result<Staging> {
        fs::create_dir_all(parent)?;
        Staging::remove_abandoned(parent);
        let folder = TempDir::with_prefix_in(PREFIX, parent)?;
        let lock = paths::create_private(&folder.path().join(LOCK))?;
        // Some network disks cannot lock. On those, no folder is ever deleted as abandoned.
        lock.try_lock().ok();
        paths::create_private(&folder.path().join(COPY))?;
        Ok(Staging {
            _lock: lock,
            folder,
        })
    }

    /// Deletes the folders that killed processes have left in `parent`.
    pub(super) fn remove_abandoned(parent: &Path) {
        for entry in parent.read_dir().into_iter().flatten().flatten() {
            let is_staging = entry.file_name().to_string_lossy().starts_with(PREFIX);
            let folder = entry.path();
            let is_unlocked =
                || File::open(folder.join(LOCK)).is_ok_and(|it| it.try_lock().is_ok());
            if is_staging
                && is_unlocked()
                && let Err(error) = fs::remove_dir_all(&folder)
            {
                tracing::warn!("cannot delete {}: {error}", folder.display());
            }
        }
    }

    /// The copy, which starts as an empty file that only its owner can read.
    pub fn file(&self) -> PathBuf {
        self.folder.path().join(COPY)
    }

    /// Fills the copy with one consistent moment of a database, which may be in use.
    pub(super) async fn copy_from(&self, db: &mut SqliteConnection) -> anyhow::Result<()> {
        let file = self.file();
        let name = file.to_str().context("its path is not Unicode")?;
        let vacuum = sqlx::query("VACUUM INTO ?").bind(name);
        vacuum.execute(db).await.map_err(explained)?;
        Ok(())
    }

    /// Adds the checksum and gives the copy its name, which no file may have yet.
    pub(super) async fn save_as_backup(self, name: &Path) -> io::Result<()> {
        let file = self.file();
        tokio::task::spawn_blocking(move || checksum::append(&file)).await??;
        TempPath::try_from_path(self.file())?.persist_noclobber(name)?;
        sync_folder_of(name);
        Ok(())
    }

    /// Puts the copy in the place of a file, in one step.
    pub(super) fn replace(self, name: &Path) -> io::Result<()> {
        File::options().write(true).open(self.file())?.sync_all()?;
        fs::rename(self.file(), name)?;
        sync_folder_of(name);
        Ok(())
    }
}

/// Makes a new name survive a power cut, where the system can. Windows cannot open a folder.
fn sync_folder_of(file: &Path) {
    let folder = paths::folder_of(file).and_then(File::open);
    folder.and_then(|folder| folder.sync_all()).ok();
}
