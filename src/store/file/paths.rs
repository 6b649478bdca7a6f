//! The names of a database's files, and checks of the place where they are kept.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use crate::store::fault::StorageFault;

pub const WRITE_AHEAD_LOG: &str = "-wal";
pub const SHARED_MEMORY: &str = "-shm";
pub const JOURNAL: &str = "-journal";
pub const LOCK: &str = ".lock";
/// The files that SQLite keeps beside a database, and that are part of it.
pub const SIDE_FILES: [&str; 3] = [WRITE_AHEAD_LOG, SHARED_MEMORY, JOURNAL];

/// A disk counts as full if it cannot take this many bytes, which is about what one move writes.
const LEAST_ROOM: usize = 64 << 10;

pub fn with_suffix(database: &Path, suffix: &str) -> PathBuf {
    OsString::from_iter([database.as_os_str(), suffix.as_ref()]).into()
}

/// The whole path with its links followed, as SQLite follows them. The file need not exist.
pub fn resolved(path: &Path) -> io::Result<PathBuf> {
    let absolute = std::path::absolute(path)?;
    if absolute.is_symlink() {
        absolute.canonicalize()
    } else {
        Ok(absolute)
    }
}

pub fn folder_of(file: &Path) -> io::Result<PathBuf> {
    let absolute = std::path::absolute(file)?;
    Ok(absolute.parent().unwrap_or(&absolute).to_owned())
}

/// The database's file and those that belong to it, whether or not they exist at the moment.
pub fn own_files(database: &Path) -> io::Result<Vec<PathBuf>> {
    let database = resolved(database)?;
    let suffixes = ["", LOCK].into_iter().chain(SIDE_FILES);
    Ok(suffixes.map(|it| with_suffix(&database, it)).collect())
}

/// Whether a path is one of the database's [own files](own_files), under any name.
pub fn belongs_to(database: &Path, path: &Path) -> io::Result<bool> {
    let is_same = |a: &Path, b: &Path| same_file::is_same_file(a, b).unwrap_or(false);
    let folder = folder_of(path)?;
    for own in own_files(database)? {
        let has_same_name = own.file_name() == path.file_name();
        if is_same(&own, path) || has_same_name && is_same(&folder_of(&own)?, &folder) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A name beside the database that no file has: `duelbot.db.LABEL`, or that with a number.
pub fn unused_name(database: &Path, label: &str) -> PathBuf {
    let mut name = database.with_added_extension(label);
    let mut number = 1;
    while name.exists() {
        number += 1;
        name = database.with_added_extension(format!("{label}-{number}"));
    }
    name
}

/// Whether opening this path would make a new, empty database.
pub fn is_new(database: &Path) -> bool {
    match database.metadata() {
        Ok(file) => file.is_file() && file.len() == 0,
        Err(error) => error.kind() == io::ErrorKind::NotFound,
    }
}

/// Creates a file that only its owner may read, as it will hold hidden cards and people's names.
/// SQLite gives its side files the same mode.
pub fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Writes a nameless file beside the database, or in the nearest folder above it that exists.
/// Unlike asking for the free space, this also detects quotas and a lack of inodes.
pub fn try_writing_beside(database: &Path) -> io::Result<()> {
    let absolute = std::path::absolute(database)?;
    let nearest = absolute.ancestors().skip(1).find(|folder| folder.exists());
    tempfile::tempfile_in(nearest.unwrap_or(&absolute))?.write_all(&vec![1; LEAST_ROOM])
}

/// Checks, without making anything, that a database and its side files can be made at this path.
/// For a full disk, the error holds [`StorageFault::Full`].
pub fn check_place(database: &Path) -> anyhow::Result<()> {
    let shown = database.display();
    if database.is_dir() {
        bail!("{shown} is a folder; set DATABASE_URL to a file in it, such as duelbot.db");
    }
    match try_writing_beside(database) {
        Err(error) if StorageFault::of_write(&error) == StorageFault::Full => {
            Err(StorageFault::Full).with_context(|| format!("cannot write beside {shown}"))
        }
        written => written.with_context(|| {
            format!(
                "cannot write beside {shown}; set DATABASE_URL to a place that you may write to"
            )
        }),
    }
}

/// Does [`check_place`], and also checks that the file itself can be written. SQLite would open a
/// write-protected one, and fail only at the first move.
pub fn check_writable(database: &Path) -> anyhow::Result<()> {
    check_place(database)?;
    match File::options().write(true).open(database) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error).with_context(|| {
            let shown = database.display();
            format!("cannot write to {shown}; give it to the user who runs the bot")
        }),
        _ => Ok(()),
    }
}
