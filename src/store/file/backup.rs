//! Makes a backup: one checked file, which ends in its checksum.

use std::path::Path;

use anyhow::{Context, ensure};
use sqlx::{Connection as _, SqliteConnection};

use super::check::{self, Findings};
use super::staging::Staging;
use super::{checksum, connect, paths};

/// Backs up a database that another process may be using.
pub async fn backup(database: &Path, to: &Path) -> anyhow::Result<Findings> {
    let shown = to.display();
    let is_folder = to.is_dir() || to.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(!is_folder, "{shown} is a folder; name a file in it");
    ensure!(!to.exists(), "{shown} exists already; give a new name");
    ensure!(
        !paths::belongs_to(database, to)?,
        "{shown} is the name of one of the database's own files; give another"
    );
    let open = async {
        connect::require_file(database)?;
        checksum::verify(database)?;
        connect::existing(database).await
    };
    let (mut db, _) = open.await.with_context(|| connect::cannot_use(database))?;
    let findings = write(&mut db, to).await;
    db.close().await?;
    findings.with_context(|| format!("cannot back up {} to {shown}", database.display()))
}

/// Writes a backup through an open connection. The file appears only once it has passed its check.
pub async fn write(db: &mut SqliteConnection, to: &Path) -> anyhow::Result<Findings> {
    let staging = Staging::beside(to)?;
    // Copying rebuilds the pages, which could hide their damage from the check of the copy.
    check::check_pages(db).await?;
    staging.copy_from(db).await?;
    let findings = check::check_structure_and_rows(&staging.file()).await?;
    staging.save_as_backup(to).await?;
    Ok(Findings {
        has_checksum: true,
        ..findings
    })
}

/// Writes a backup without checking it, for when any copy is better than none.
pub async fn write_unchecked(db: &mut SqliteConnection, to: &Path) -> anyhow::Result<()> {
    let staging = Staging::beside(to)?;
    staging.copy_from(db).await?;
    Ok(staging.save_as_backup(to).await?)
}
