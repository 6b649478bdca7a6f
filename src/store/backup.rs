//! Copies a database, checks one, and puts a copy back.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use sqlx::{ConnectOptions, Connection as _};
use tempfile::NamedTempFile;

use super::format::{DAMAGED, Format, MIGRATOR, explained};
use super::lock::Lock;
use super::{Connection, open};

/// What a database holds, for a host to recognise it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow, parse_display::Display)]
#[display("{open} open and {finished} finished games")]
pub struct Contents {
    pub open: i64,
    pub finished: i64,
}

pub struct Restored {
    pub contents: Contents,
    /// Where the database that was replaced now lies.
    pub replaced: Option<PathBuf>,
}

/// Writes one moment of a database, which may be in use, to a new file.
pub async fn backup(database: &Path, to: &Path) -> anyhow::Result<Contents> {
    let shown = to.display();
    let is_folder = to.is_dir() || to.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(!is_folder, "{shown} is a folder; name a file in it");
    ensure!(!to.exists(), "{shown} exists already; give a new name");
    let (mut db, _) = open::existing(database).await?;
    let copied = copy(&mut db, to).await;
    db.close().await?;
    copied.with_context(|| format!("cannot write the backup {shown}"))?;
    Ok(check(to).await?.1)
}

/// Reads every page of a database, which may be in use.
pub async fn check(path: &Path) -> anyhow::Result<(Format, Contents)> {
    let (mut db, format) = open::existing(path).await?;
    let contents = checked_contents(&mut db).await;
    db.close().await?;
    Ok((format, contents.with_context(|| open::cannot_use(path))?))
}

/// Replaces a database that is not in use, and keeps the old one beside it.
pub async fn restore(backup: &Path, database: &Path) -> anyhow::Result<Restored> {
    let (_, contents) = check(backup).await?;
    let lock = Lock::take(database)?;
    let database = lock.database();
    let staged = prepared(backup, database).await;
    let staged = staged.with_context(|| format!("cannot copy {}", backup.display()))?;
    let replaced = set_aside(database).await?;
    staged.persist(database)?;
    Ok(Restored { contents, replaced })
}

/// The copy gets its name only once it is whole and on the disk.
pub(super) async fn copy(db: &mut Connection, to: &Path) -> anyhow::Result<()> {
    stage(db, to).await?.persist_noclobber(to)?;
    Ok(())
}

/// A name beside the database that no file has: `duelbot.db.LABEL`, or that with a number.
pub(super) fn unused_name(database: &Path, label: &str) -> PathBuf {
    let mut name = database.with_added_extension(label);
    let mut number = 1;
    while name.exists() {
        number += 1;
        name = database.with_added_extension(format!("{label}-{number}"));
    }
    name
}

/// A copy in the folder of `beside`, which only its owner can read.
async fn stage(db: &mut Connection, beside: &Path) -> anyhow::Result<NamedTempFile> {
    let beside = std::path::absolute(beside)?;
    let folder = beside.parent().context("it names no file")?;
    fs::create_dir_all(folder)?;
    let staged = NamedTempFile::with_prefix_in(".duelbot-", folder)?;
    let name = staged.path().to_str().context("its path is not Unicode")?;
    let vacuum = sqlx::query("VACUUM INTO ?").bind(name);
    vacuum.execute(db).await.map_err(explained)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

/// A copy of the backup in the present format, ready to be played on.
async fn prepared(backup: &Path, database: &Path) -> anyhow::Result<NamedTempFile> {
    let (mut source, _) = open::existing(backup).await?;
    let staged = stage(&mut source, database).await?;
    source.close().await?;
    let mut db = open::options(staged.path()).connect().await?;
    MIGRATOR.run(&mut db).await?;
    sqlx::raw_sql(SHOW_BOARDS_ANEW).execute(&mut db).await?;
    db.close().await?;
    Ok(staged)
}

/// Discord still shows what came after the backup, and may remember the nonces made from these ids.
/// The computer's turn gets its board from the computer's move.
const SHOW_BOARDS_ANEW: &str = "
    UPDATE outbox SET id = id + unixepoch();
    UPDATE sqlite_sequence SET seq = seq + unixepoch() WHERE name = 'outbox';
    UPDATE outbox
    SET wanted = wanted + 1, repost = wanted + 1, ping = wanted + 1, audience = 'on-turn',
        marked_at = unixepoch(), due_at = 0, parked = 0
    WHERE kind = 'board' AND subject IN (
        SELECT id FROM games JOIN seats ON game = id AND seat = turn
        WHERE games.ended_at IS NULL AND player != 0)";

/// A write-ahead log that stayed behind would be applied to the restored file, and ruin it.
async fn set_aside(database: &Path) -> anyhow::Result<Option<PathBuf>> {
    let existed = database.exists();
    // Closing folds the log into the file, unless the file is damaged.
    if let Ok(mut db) = open::options(database).connect().await {
        Format::of(&mut db, &MIGRATOR).await.ok();
        db.close().await?;
    }
    let aside = unused_name(database, "before-restore");
    for suffix in ["-wal", "-shm", "-journal", ""] {
        let [from, to] =
            [database, &aside].map(|path| OsString::from_iter([path.as_os_str(), suffix.as_ref()]));
        match fs::rename(from, to) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            other => other.with_context(|| format!("cannot move {}", database.display()))?,
        }
    }
    Ok(existed.then_some(aside))
}

async fn checked_contents(db: &mut Connection) -> anyhow::Result<Contents> {
    let verdict = sqlx::query_scalar("PRAGMA integrity_check(1)");
    let verdict: String = verdict.fetch_one(&mut *db).await.map_err(explained)?;
    ensure!(
        verdict == "ok",
        "{DAMAGED} ({})",
        verdict.replace('\n', " ")
    );
    let counts = sqlx::query_as(
        "SELECT count(*) - count(ended_at) AS open, count(ended_at) AS finished FROM games",
    );
    counts.fetch_one(db).await.map_err(explained)
}
