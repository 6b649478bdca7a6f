//! Opening, locking and upgrading.

use std::fs;
use std::path::{Path, PathBuf};

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{ConnectOptions, SqlSafeStr};
use tempfile::TempDir;

use super::{add_server, assert_refused, made, servers};
use crate::store::file::Strictness::Strict;
use crate::store::file::format::MIGRATOR;
use crate::store::file::prepare::prepare;
use crate::store::file::{Database, backup, connect, restore};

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
    backup(&path, &copy).await.unwrap();
    for file in [path, copy] {
        assert_eq!(file.metadata().unwrap().mode() & 0o777, 0o600);
    }
}

#[tokio::test]
async fn an_upgrade_leaves_a_backup_by_which_the_old_version_can_return() {
    let (_folder, path) = made().await;
    let next = next_version("DELETE FROM guilds");
    prepare(&path, &next).await.unwrap();
    assert_eq!(servers(&path).await, 0);

    let upgraded = fs::read(&path).unwrap();
    assert_refused(Database::open(&path).await, "a newer duelbot wrote it");
    assert_refused(Database::open_read_only(&path).await, "a newer duelbot");
    assert_eq!(fs::read(&path).unwrap(), upgraded);

    restore(&upgrade_backup(&path), &path, Strict)
        .await
        .unwrap();
    assert!(Database::open(&path).await.is_ok());
    assert_eq!(servers(&path).await, 1);
}

#[tokio::test]
async fn an_upgrade_that_fails_changes_nothing() {
    let (_folder, path) = made().await;
    let faulty = next_version("DELETE FROM guilds; DELETE FROM nowhere");
    assert_refused(prepare(&path, &faulty).await, "nowhere");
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
    let connect_to_new = async |path| {
        let creating = connect::options(path).create_if_missing(true);
        creating.connect().await.unwrap()
    };
    other
        .run(&mut connect_to_new(&migrated).await)
        .await
        .unwrap();
    let mut db = connect_to_new(&plain).await;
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
async fn a_tool_can_write_while_the_bot_runs_and_invents_no_database() {
    let (folder, path) = made().await;
    let _bot = Database::open(&path).await.unwrap();
    add_server(&Database::open_shared(&path).await.unwrap()).await;
    assert_eq!(servers(&path).await, 2);

    let missing = folder.path().join("missing.db");
    assert_refused(Database::open_shared(&missing).await, "no such file");
    assert!(!missing.exists());
}

/// The id that a new row of the outbox gets, which is the first part of its nonces.
async fn next_outbox_id(path: &Path) -> i64 {
    let db = Database::open(path).await.unwrap();
    let mut tx = db.write().await.unwrap();
    let insert = sqlx::query_scalar(
        "INSERT INTO outbox (kind, subject, scope, guild, channel, wanted, repost, ping, urgent,
             marked_at)
         VALUES ('invitation', random(), 0, 0, 0, 1, 1, 0, 1, 0) RETURNING id",
    );
    let id = insert.fetch_one(&mut *tx).await.unwrap();
    tx.commit().await.unwrap();
    db.close().await;
    id
}

#[tokio::test]
async fn no_database_reuses_the_nonces_of_the_one_before_it() {
    let (folder, path) = made().await;
    let copy = folder.path().join("copy.db");
    backup(&path, &copy).await.unwrap();
    let mut ids = vec![next_outbox_id(&path).await];

    for _ in 0..2 {
        restore(&copy, &path, Strict).await.unwrap();
        ids.push(next_outbox_id(&path).await);
    }
    fs::copy(&copy, &path).unwrap();
    ids.push(next_outbox_id(&path).await);
    fs::remove_file(&path).unwrap();
    ids.push(next_outbox_id(&path).await);

    let distinct = std::collections::HashSet::<&i64>::from_iter(&ids);
    assert_eq!(distinct.len(), ids.len(), "{ids:?}");
    // Discord allows a nonce 25 characters.
    assert!(ids.iter().all(|id| format!("{id}-99999").len() <= 25));
}
