//! The life of the database file: made, locked, upgraded, copied and put back.

use std::fs;
use std::path::{Path, PathBuf};

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{ConnectOptions, Connection as _, SqlSafeStr};
use tempfile::TempDir;

use super::format::MIGRATOR;
use super::{Database, backup, open};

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
    let mut db = open::options(path).connect().await.unwrap();
    let count = sqlx::query_scalar("SELECT count(*) FROM guilds");
    let count = count.fetch_one(&mut db).await.unwrap();
    db.close().await.unwrap();
    count
}

/// The migrations of a version to come.
fn next_version(sql: &'static str) -> Migrator {
    let kind = MigrationType::Simple;
    let next = Migration::new(9999, "next".into(), kind, sql.into_sql_str(), false);
    Migrator::with_migrations(MIGRATOR.iter().cloned().chain([next]).collect())
}

fn upgrade_backup(path: &Path) -> PathBuf {
    let format = MIGRATOR.iter().last().unwrap().version;
    path.with_added_extension(format!("format-{format}"))
}

#[track_caller]
fn assert_refused<T>(result: anyhow::Result<T>, cause: &str) {
    let message = format!("{:#}", result.err().expect("it is refused"));
    assert!(message.contains(cause), "{message}");
}

#[tokio::test]
async fn one_process_at_a_time_may_write_and_any_may_read() {
    let (_folder, path) = made().await;
    let first = Database::open(&path).await.unwrap();
    assert_refused(Database::open(&path).await, "another duelbot is running");
    assert!(Database::open_read_only(&path).await.is_ok());
    first.close().await;
    assert!(Database::open(&path).await.is_ok());
}

#[cfg(unix)]
#[tokio::test]
async fn a_link_does_not_get_past_the_lock() {
    let (folder, path) = made().await;
    let link = folder.path().join("link.db");
    std::os::unix::fs::symlink(&path, &link).unwrap();
    let _first = Database::open(&path).await.unwrap();
    assert_refused(Database::open(&link).await, "another duelbot is running");
}

#[cfg(unix)]
#[tokio::test]
async fn only_the_owner_can_read_a_database_or_its_backup() {
    use std::os::unix::fs::MetadataExt;

    let (folder, path) = made().await;
    let copy = folder.path().join("copy.db");
    backup::backup(&path, &copy).await.unwrap();
    for file in [path, copy] {
        assert_eq!(file.metadata().unwrap().mode() & 0o777, 0o600);
    }
}

#[tokio::test]
async fn an_upgrade_leaves_a_backup_by_which_the_old_version_can_return() {
    let (_folder, path) = made().await;
    let next = next_version("DELETE FROM guilds");
    open::prepare(&path, &next).await.unwrap();
    assert_eq!(servers(&path).await, 0);

    let upgraded = fs::read(&path).unwrap();
    assert_refused(Database::open(&path).await, "a newer duelbot wrote it");
    assert_refused(Database::open_read_only(&path).await, "a newer duelbot");
    assert_eq!(fs::read(&path).unwrap(), upgraded);

    backup::restore(&upgrade_backup(&path), &path)
        .await
        .unwrap();
    assert!(Database::open(&path).await.is_ok());
    assert_eq!(servers(&path).await, 1);
}

#[tokio::test]
async fn an_upgrade_that_fails_changes_nothing() {
    let (_folder, path) = made().await;
    let faulty = next_version("DELETE FROM guilds; DELETE FROM nowhere");
    assert_refused(open::prepare(&path, &faulty).await, "nowhere");
    assert!(Database::open(&path).await.is_ok());
    assert_eq!(servers(&path).await, 1);
}

#[tokio::test]
async fn an_ordinary_start_makes_no_backup() {
    let (_folder, path) = made().await;
    Database::open(&path).await.unwrap().close().await;
    assert!(!upgrade_backup(&path).exists());
}

#[tokio::test]
async fn another_programs_file_is_refused_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let [text, plain, migrated] = ["a", "b", "c"].map(|name| folder.path().join(name));
    fs::write(&text, "a shopping list").unwrap();
    let other = next_version("CREATE TABLE recipes (name)");
    let other = Migrator::with_migrations(Vec::from_iter(other.iter().last().cloned()));
    open::prepare(&migrated, &other).await.unwrap();
    let creating = open::options(&plain).create_if_missing(true);
    let mut db = creating.connect().await.unwrap();
    let create = sqlx::query("CREATE TABLE recipes (name)");
    create.execute(&mut db).await.unwrap();

    for path in [text, plain, migrated] {
        let before = fs::read(&path).unwrap();
        assert_refused(Database::open(&path).await, "not a database of duelbot's");
        assert_eq!(fs::read(&path).unwrap(), before);
    }
    assert_refused(Database::open(folder.path()).await, "is a folder");
}

#[tokio::test]
async fn a_backup_holds_what_is_committed_and_no_more() {
    let (folder, path) = made().await;
    let db = Database::open(&path).await.unwrap();
    add_server(&db).await;
    let mut unfinished = db.write().await.unwrap();
    let delete = sqlx::query("DELETE FROM guilds");
    delete.execute(&mut *unfinished).await.unwrap();

    let copy = folder.path().join("new folder/copy.db");
    backup::backup(&path, &copy).await.unwrap();
    assert_eq!(servers(&copy).await, 2);
}

#[tokio::test]
async fn a_backup_replaces_no_file_and_invents_no_database() {
    let (folder, path) = made().await;
    assert_refused(backup::backup(&path, &path).await, "exists already");
    for inside in ["my games", "new/"].map(|name| folder.path().join(name)) {
        assert_refused(backup::backup(&path, &inside).await, "is a folder");
    }
    let [missing, copy] = ["missing.db", "copy.db"].map(|name| folder.path().join(name));
    assert_refused(backup::backup(&missing, &copy).await, "no such file");
    assert!(!missing.exists() && !copy.exists());
}

#[tokio::test]
async fn a_restore_checks_the_backup_before_it_replaces_anything() {
    let (folder, path) = made().await;
    let copy = folder.path().join("copy.db");
    backup::backup(&path, &copy).await.unwrap();
    let (sound, present) = (fs::read(&copy).unwrap(), fs::read(&path).unwrap());
    let mut overwritten = sound.clone();
    overwritten[4096..8192].fill(0xff);

    for (bytes, cause) in [
        (&[][..], "it is empty"),
        (b"{\"format\": 1}", "not a database of duelbot's"),
        (&sound[..sound.len() / 2], "it is damaged"),
        (&overwritten, "it is damaged"),
    ] {
        fs::write(&copy, bytes).unwrap();
        assert_refused(backup::restore(&copy, &path).await, cause);
        assert_eq!(fs::read(&path).unwrap(), present);
    }
}

#[tokio::test]
async fn a_restore_after_a_crash_keeps_the_old_log_with_the_old_file() {
    let (folder, path) = made().await;
    let [copy, crashed] = ["copy.db", "crashed.db"].map(|name| folder.path().join(name));
    backup::backup(&path, &copy).await.unwrap();
    let running = Database::open(&path).await.unwrap();
    add_server(&running).await;
    fs::copy(&path, &crashed).unwrap();
    fs::copy(
        path.with_extension("db-wal"),
        crashed.with_extension("db-wal"),
    )
    .unwrap();

    let restored = backup::restore(&copy, &crashed).await.unwrap();
    assert_eq!(servers(&crashed).await, 1);
    assert_eq!(servers(&restored.replaced.unwrap()).await, 2);
}

#[tokio::test]
async fn a_restore_replaces_a_ruined_file_and_never_an_earlier_restores_leavings() {
    let (folder, path) = made().await;
    let copy = folder.path().join("copy.db");
    backup::backup(&path, &copy).await.unwrap();
    fs::write(&path, "ruined").unwrap();

    let first = backup::restore(&copy, &path).await.unwrap();
    backup::restore(&copy, &path).await.unwrap();
    assert_eq!(fs::read(first.replaced.unwrap()).unwrap(), b"ruined");
    assert_eq!(servers(&path).await, 1);
}
