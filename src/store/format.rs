//! Tells what a file holds before anything is written to it.

use anyhow::{Context, bail, ensure};
use sqlx::migrate::Migrator;

use super::Connection;

pub static MIGRATOR: Migrator = sqlx::migrate!();

/// How a file stands to this version. A format is the number of its latest migration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Empty,
    Older(i64),
    Current,
}

impl Format {
    /// Refuses another program's file, and one that a newer version wrote.
    pub(super) async fn of(db: &mut Connection, migrator: &Migrator) -> anyhow::Result<Format> {
        let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
        let tables: Vec<String> = tables.fetch_all(&mut *db).await.map_err(explained)?;
        let (ledger, others): (Vec<_>, Vec<_>) = tables
            .iter()
            .partition(|&name| *name == migrator.table_name);
        if others.is_empty() {
            return Ok(Format::Empty);
        }
        ensure!(!ledger.is_empty(), FOREIGN);

        let query = "SELECT version, checksum FROM _sqlx_migrations ORDER BY version";
        let applied = sqlx::query_as(query).fetch_all(db).await;
        let applied: Vec<(i64, Vec<u8>)> = applied.map_err(explained)?;
        let mut shared = applied.iter().zip(migrator.iter());
        let is_ours = shared.all(|((_, checksum), known)| **checksum == *known.checksum);
        ensure!(is_ours, FOREIGN);

        let (found, _) = *applied.last().context(FOREIGN)?;
        let known = migrator.iter().last().map_or(0, |latest| latest.version);
        if found > known {
            bail!(
                "a newer duelbot wrote it (format {found}, and this one knows {known}); \
                 install that version again, or restore the backup that it made when it upgraded"
            );
        }
        Ok(if found < known {
            Format::Older(found)
        } else {
            Format::Current
        })
    }
}

const FOREIGN: &str = "it is not a database of duelbot's; check the path";
pub(super) const DAMAGED: &str = "it is damaged; a sound backup can be put in its place with \
                                  `duelbot restore`";

/// Adds the remedy to the faults of a file that a host can mend.
pub(super) fn explained(error: sqlx::Error) -> anyhow::Error {
    const READ_ONLY: u32 = 8;
    const CORRUPT: u32 = 11;
    const FULL: u32 = 13;
    const CANNOT_OPEN: u32 = 14;
    const NOT_A_DATABASE: u32 = 26;

    let Some(cause) = error.as_database_error() else {
        return error.into();
    };
    let extended = cause.code().and_then(|code| code.parse::<u32>().ok());
    let remedy = match extended.map(|code| code & 0xff) {
        Some(READ_ONLY | CANNOT_OPEN) => "check that this user may write to it and its folder",
        Some(CORRUPT) => DAMAGED,
        Some(FULL) => "free some space on the disk",
        Some(NOT_A_DATABASE) => FOREIGN,
        _ => return anyhow::anyhow!("{}", cause.message()),
    };
    anyhow::anyhow!("{remedy} ({})", cause.message())
}
