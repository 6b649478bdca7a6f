//! Checks a database or a backup: its bytes, its pages, its tables, and then every game in it.

use std::collections::HashMap;
use std::path::Path;

use sqlx::{ConnectOptions, Connection as _, SqliteConnection};

use super::format::{self, Format, MIGRATOR};
use super::staging::Staging;
use super::{checksum, connect};
use crate::store::fault::{damaged, explained};
use crate::store::integrity;

/// What a check found in a file that can be used.
#[derive(Debug)]
pub struct Findings {
    pub format: Format,
    pub contents: Contents,
    /// Without a checksum, a changed byte is found only if it breaks a table or a game.
    pub has_checksum: bool,
    /// One sentence for each damaged game, and for each table with damaged rows.
    pub damage: Vec<String>,
}

/// What a database holds, so that the host can tell which one it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow, parse_display::Display)]
#[display("{open} open and {finished} finished games")]
pub struct Contents {
    pub open: i64,
    pub finished: i64,
}

/// Checks a file, which may be in use by another process, without changing it.
pub async fn check(path: &Path) -> anyhow::Result<Findings> {
    connect::require_file(path)?;
    let has_checksum = checksum::verify(path)?;
    let findings = check_structure_and_rows(path).await?;
    Ok(Findings {
        has_checksum,
        ..findings
    })
}

/// All the checks that go through SQLite.
pub async fn check_structure_and_rows(path: &Path) -> anyhow::Result<Findings> {
    let (mut db, format) = connect::existing(path).await?;
    check_pages(&mut db).await?;
    check_schema(&mut db, format).await?;
    let findings = if format == Format::Current {
        check_rows(&mut db, format).await?
    } else {
        let staging = Staging::inside(&std::env::temp_dir())?;
        check_upgraded_copy(&mut db, format, &staging).await?
    };
    db.close().await?;
    Ok(findings)
}

/// Leaves a copy in the present format in `staging`, as games can be read only in that format.
pub async fn check_upgraded_copy(
    source: &mut SqliteConnection,
    format: Format,
    staging: &Staging,
) -> anyhow::Result<Findings> {
    staging.copy_from(source).await?;
    let copy = connect::options(&staging.file()).connect().await;
    let mut copy = copy.map_err(explained)?;
    format::migrate(&mut copy, &MIGRATOR, None).await?;
    let findings = check_rows(&mut copy, format).await?;
    copy.close().await?;
    Ok(findings)
}

pub async fn check_pages(db: &mut SqliteConnection) -> anyhow::Result<()> {
    let verdict = sqlx::query_scalar("PRAGMA integrity_check(1)");
    let verdict: String = verdict.fetch_one(db).await.map_err(explained)?;
    if verdict != "ok" {
        return Err(damaged(verdict.replace('\n', " ")));
    }
    Ok(())
}

/// Compares the definitions of tables, indexes and triggers with those of a new database of the
/// same format. Whatever the host has added is left alone.
pub async fn check_schema(db: &mut SqliteConnection, format: Format) -> anyhow::Result<()> {
    let target = match format {
        Format::Older(number) => Some(number),
        Format::Empty | Format::Current => None,
    };
    let mut model = SqliteConnection::connect("sqlite::memory:").await?;
    format::migrate(&mut model, &MIGRATOR, target).await?;
    let found = definitions(db).await?;
    for (name, expected) in definitions(&mut model).await? {
        if found.get(&name) != Some(&expected) {
            return Err(damaged(format!("the definition of {name} has changed")));
        }
    }
    Ok(())
}

async fn definitions(db: &mut SqliteConnection) -> anyhow::Result<HashMap<String, Vec<u8>>> {
    // The text of sqlx's own table can differ between its versions.
    let query = sqlx::query_as(
        "SELECT name, CAST(sql AS BLOB) FROM sqlite_schema
         WHERE sql IS NOT NULL AND name != '_sqlx_migrations'",
    );
    let rows = query.fetch_all(db).await.map_err(explained)?;
    Ok(HashMap::from_iter(rows))
}

async fn check_rows(db: &mut SqliteConnection, format: Format) -> anyhow::Result<Findings> {
    let counts = sqlx::query_as(
        "SELECT count(*) - count(ended_at) AS open, count(ended_at) AS finished FROM games",
    );
    Ok(Findings {
        format,
        contents: counts.fetch_one(&mut *db).await.map_err(explained)?,
        has_checksum: false,
        damage: integrity::find_damage(db).await?,
    })
}
