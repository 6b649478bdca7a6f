//! Saves the contents of a database whose file was deleted while it was open.

use std::path::{Path, PathBuf};

use sqlx::SqliteConnection;

use super::{backup, paths};

const LABEL: &str = "rescued";

/// Writes a backup beside the database's path or, failing that, to the temporary folder.
pub async fn rescue(db: &mut SqliteConnection, database: &Path) -> anyhow::Result<PathBuf> {
    let beside = paths::unused_name(database, LABEL);
    let Err(error) = backup::write_unchecked(db, &beside).await else {
        return Ok(beside);
    };
    tracing::warn!("cannot write {}: {error:#}", beside.display());
    let elsewhere = paths::unused_name(&std::env::temp_dir().join("duelbot.db"), LABEL);
    backup::write_unchecked(db, &elsewhere).await?;
    Ok(elsewhere)
}

/// The latest copy that was rescued to a name beside this database.
pub fn rescued_copy(database: &Path) -> Option<PathBuf> {
    let numbered = (2..).map(|number| format!("{LABEL}-{number}"));
    let labels = [LABEL.to_owned()].into_iter().chain(numbered);
    let names = labels.map(|label| database.with_added_extension(label));
    names.take_while(|name| name.exists()).last()
}
