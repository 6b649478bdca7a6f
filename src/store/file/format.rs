//! Tells what a file holds before anything is written to it.

use anyhow::{Context, bail, ensure};
use sqlx::SqliteConnection;
use sqlx::migrate::{MigrateError, Migrator};

use crate::store::fault::{NOT_OURS, explained};

pub static MIGRATOR: Migrator = sqlx::migrate!();

/// How a file's format compares with this version's. A format is the number of the latest
/// migration that was applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Empty,
    Older(i64),
    Current,
}

impl Format {
    /// Refuses another program's file, and one that a newer version wrote.
    pub(super) async fn of(
        db: &mut SqliteConnection,
        migrator: &Migrator,
    ) -> anyhow::Result<Format> {
        let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
        let tables: Vec<String> = tables.fetch_all(&mut *db).await.map_err(explained)?;
        let is_migration_table = |name: &String| *name == migrator.table_name;
        if tables.iter().all(is_migration_table) {
            return Ok(Format::Empty);
        }
        ensure!(tables.iter().any(is_migration_table), NOT_OURS);

        let query = "SELECT version, checksum FROM _sqlx_migrations ORDER BY version";
        let applied = sqlx::query_as(query).fetch_all(db).await;
        let applied: Vec<(i64, Vec<u8>)> = applied.map_err(explained)?;
        let mut shared = applied.iter().zip(migrator.iter());
        let is_ours = shared.all(|((_, checksum), known)| **checksum == *known.checksum);
        ensure!(is_ours, NOT_OURS);

        let (found, _) = *applied.last().context(NOT_OURS)?;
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

/// Applies the missing migrations, up to format `target` or else all of them.
pub async fn migrate(
    db: &mut SqliteConnection,
    migrator: &Migrator,
    target: Option<i64>,
) -> anyhow::Result<()> {
    // `run` is generic over connections in a way that keeps its future from being `Send`.
    let migrated = migrator.run_direct(target, db, false).await;
    migrated.map_err(|error| match error {
        MigrateError::Execute(cause) => explained(cause),
        MigrateError::ExecuteMigration(cause, format) => {
            explained(cause).context(format!("it cannot be upgraded to format {format}"))
        }
        other => other.into(),
    })
}
