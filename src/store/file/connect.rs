//! Single connections to a database file.

use std::path::Path;
use std::time::Duration;

use anyhow::{bail, ensure};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};

use super::format::{Format, MIGRATOR};
use crate::store::fault::explained;

/// How long to wait for another program that is writing to the file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(3);

pub fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(BUSY_TIMEOUT)
}

pub fn require_file(path: &Path) -> anyhow::Result<()> {
    ensure!(
        path.try_exists()? && path.is_file(),
        "there is no such file; check the path, and the folder that you are in"
    );
    Ok(())
}

/// A read-only connection to a database of this version or an older one.
pub async fn existing(path: &Path) -> anyhow::Result<(SqliteConnection, Format)> {
    require_file(path)?;
    let options = options(path).read_only(true);
    let mut db = options.connect().await.map_err(explained)?;
    match Format::of(&mut db, &MIGRATOR).await? {
        Format::Empty => bail!("it is empty"),
        format => Ok((db, format)),
    }
}

/// Whether the bot has run on this very file. It turns on write-ahead logging, which is a lasting
/// property of the file that neither a new database nor a backup has.
pub async fn has_been_run(db: &mut SqliteConnection) -> anyhow::Result<bool> {
    let mode = sqlx::query_scalar("PRAGMA journal_mode");
    let mode: String = mode.fetch_one(db).await.map_err(explained)?;
    Ok(mode == "wal")
}

pub fn cannot_use(path: &Path) -> String {
    format!("cannot use the database {}", path.display())
}
