//! Saves the contents of a database whose file was deleted while it was open.

use std::path::{Path, PathBuf};

use anyhow::Context;
use sqlx::SqliteConnection;

use super::{backup, paths};

const LABEL: &str = "rescued";

/// Writes a backup named after `database`, in its folder, and returns its path.
pub async fn rescue(db: &mut SqliteConnection, database: &Path) -> anyhow::Result<PathBuf> {
    let copy = paths::unused_name(database, LABEL);
    let written = backup::write_unchecked(db, &copy).await;
    written.with_context(|| format!("cannot write {}", copy.display()))?;
    Ok(copy)
}

/// The latest copy that was rescued to a name beside this database.
pub fn rescued_copy(database: &Path) -> Option<PathBuf> {
    let numbered = (2..).map(|number| format!("{LABEL}-{number}"));
    let labels = [LABEL.to_owned()].into_iter().chain(numbered);
    let names = labels.map(|label| database.with_added_extension(label));
    names.take_while(|name| name.exists()).last()
}
