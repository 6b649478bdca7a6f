//! Notices when the files that SQLite has open are no longer the ones at the database's path.
//!
//! Unix lets an open file be deleted. SQLite then goes on writing to it without an error, and all
//! of it is gone when the process ends.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::paths::{self, SHARED_MEMORY, WRITE_AHEAD_LOG};

/// The main file, the write-ahead log and its index, as they were when the database was opened.
#[derive(Debug)]
pub struct OpenFiles([OpenFile; 3]);

#[derive(Debug)]
struct OpenFile {
    path: PathBuf,
    id: FileId,
}

impl OpenFiles {
    /// A connection must stay open from now on, or SQLite itself would delete the side files.
    pub fn of(database: &Path) -> io::Result<OpenFiles> {
        let file = |suffix| {
            let path = paths::with_suffix(database, suffix);
            file_id(&path).map(|id| OpenFile { path, id })
        };
        let files = [file("")?, file(WRITE_AHEAD_LOG)?, file(SHARED_MEMORY)?];
        Ok(OpenFiles(files))
    }

    pub fn are_in_place(&self) -> bool {
        self.0.iter().all(OpenFile::is_in_place)
    }

    /// Deletes our side files if the main file has gone, as SQLite would apply them to whichever
    /// database takes its place, and ruin it.
    pub fn remove_orphaned_side_files(&self) -> io::Result<()> {
        let [main, side_files @ ..] = &self.0;
        for file in side_files {
            if !main.is_in_place() && file.is_in_place() {
                fs::remove_file(&file.path)?;
            }
        }
        Ok(())
    }
}

impl OpenFile {
    /// An error other than a missing file proves nothing, and SQLite will report it itself.
    fn is_in_place(&self) -> bool {
        match file_id(&self.path) {
            Ok(id) => id == self.id,
            Err(error) => !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory),
        }
    }
}

/// The device and the inode.
type FileId = (u64, u64);

/// The `same-file` crate would open the file, and closing it again would end SQLite's locks.
#[cfg(unix)]
fn file_id(path: &Path) -> io::Result<FileId> {
    use std::os::unix::fs::MetadataExt;

    path.metadata().map(|file| (file.dev(), file.ino()))
}

/// Windows does not let a file that SQLite has open be deleted or replaced.
#[cfg(not(unix))]
fn file_id(path: &Path) -> io::Result<FileId> {
    path.metadata().map(|_| (0, 0))
}
