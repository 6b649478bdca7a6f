//! The life of the database file: made, locked, upgraded, copied, damaged and put back.

mod backups;
mod daily;
mod damage;
mod faults;
mod opening;

use std::path::{Path, PathBuf};

use sqlx::{AssertSqlSafe, ConnectOptions, Connection as _};
use tempfile::TempDir;

use super::{Database, connect};

/// A closed database that knows one server.
async fn made() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("my games/duel.db");
    let db = Database::open(&path).await.unwrap();
    add_server(&db).await;
    db.close().await;
    (folder, path)
}

async fn add_server(db: &Database) {
    let mut tx = db.write().await.unwrap();
    let insert = sqlx::query("INSERT INTO guilds DEFAULT VALUES");
    insert.execute(&mut *tx).await.unwrap();
    tx.commit().await.unwrap();
}

async fn servers(path: &Path) -> i64 {
    let mut db = connect::options(path).connect().await.unwrap();
    let count = sqlx::query_scalar("SELECT count(*) FROM guilds");
    let count = count.fetch_one(&mut db).await.unwrap();
    db.close().await.unwrap();
    count
}

async fn execute(path: &Path, sql: &str) {
    let mut db = connect::options(path).connect().await.unwrap();
    let sql = sqlx::raw_sql(AssertSqlSafe(sql));
    sql.execute(&mut db).await.unwrap();
    db.close().await.unwrap();
}

/// The names in a folder, sorted.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names = Vec::from_iter(names);
    names.sort();
    names
}

#[track_caller]
fn assert_refused<T>(result: anyhow::Result<T>, cause: &str) {
    let message = format!("{:#}", result.err().expect("it is refused"));
    assert!(message.contains(cause), "{message}");
}
