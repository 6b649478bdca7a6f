//! Makes a backup the database.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use sqlx::{ConnectOptions, Connection as _};

use super::check::{self, Findings};
use super::format::{Format, MIGRATOR};
use super::lock::Lock;
use super::paths::{self, SIDE_FILES};
use super::staging::Staging;
use super::{checksum, connect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// The backup must pass every check of the file as a whole.
    Strict,
    /// It is enough that SQLite finds its pages in order.
    Salvage,
}

#[derive(Debug)]
pub struct Restored {
    pub findings: Findings,
    /// The new name of the database that was replaced.
    pub replaced: Option<PathBuf>,
}

/// Replaces a database that is not in use, and keeps the old one beside it. Wherever this is
/// interrupted, the database is either the old one or the restored one.
pub async fn restore(
    backup: &Path,
    database: &Path,
    strictness: Strictness,
) -> anyhow::Result<Restored> {
    connect::require_file(backup)?;
    ensure!(
        !paths::belongs_to(database, backup)?,
        "it is the database itself, or one of its own files; name a backup"
    );
    let is_strict = strictness == Strictness::Strict;
    let has_checksum = is_strict && checksum::verify(backup)?;
    let (mut source, format) = connect::existing(backup).await?;
    check::check_pages(&mut source).await?;
    if is_strict {
        check::check_schema(&mut source, format).await?;
    }

    let lock = Lock::take(database)?;
    let database = lock.database();
    let staging = Staging::beside(database)?;
    let findings = check::check_upgraded_copy(&mut source, format, &staging).await?;
    source.close().await?;
    merge_side_files(database).await?;

    let replaced = keep_old(database).and_then(|old| staging.replace(database).map(|()| old));
    Ok(Restored {
        replaced: replaced.with_context(|| format!("cannot replace {}", database.display()))?,
        findings: Findings {
            has_checksum,
            ..findings
        },
    })
}

/// After a crash the latest moves are in the write-ahead log. Reading and closing the database
/// moves them into its main file, unless that is damaged.
async fn merge_side_files(database: &Path) -> anyhow::Result<()> {
    if let Ok(mut db) = connect::options(database).connect().await {
        Format::of(&mut db, &MIGRATOR).await.ok();
        db.close().await?;
    }
    Ok(())
}

/// Keeps the old database under a second name without renaming it, so that there is never a moment
/// with no file at its path. Its side files move to the second name, as SQLite would apply them to
/// the restored file and ruin it.
fn keep_old(database: &Path) -> io::Result<Option<PathBuf>> {
    let old = paths::unused_name(database, "before-restore");
    let exists = database.exists();
    // FAT and some network disks have no hard links.
    if exists && fs::hard_link(database, &old).is_err() {
        let staging = Staging::beside(database)?;
        fs::copy(database, staging.file())?;
        staging.replace(&old)?;
    }
    for suffix in SIDE_FILES {
        let [from, to] = [database, &old].map(|path| paths::with_suffix(path, suffix));
        if from.exists() {
            fs::rename(from, to)?;
        }
    }
    Ok(exists.then_some(old))
}
