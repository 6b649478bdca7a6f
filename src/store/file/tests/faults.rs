//! Each failure of the database is known by its true cause.

use std::fs;

use sqlx::{ConnectOptions, Executor};

use super::made;
use crate::store::file::connect;
use crate::store::{Database, Error, StorageFault};

#[track_caller]
fn assert_cause<T>(result: Result<T, impl Into<Error>>, fault: StorageFault, words: &str) {
    let error: Error = result.err().expect("it fails").into();
    assert_eq!(error.fault(), Some(fault), "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

#[tokio::test]
async fn a_database_that_cannot_grow_is_full() {
    let (_folder, path) = made().await;
    let db = Database::open(&path).await.unwrap();
    let mut tx = db.write().await.unwrap();
    tx.execute("PRAGMA max_page_count = 1").await.unwrap();
    let grow = tx.execute("CREATE TABLE ballast AS SELECT zeroblob(1 << 20)");
    assert_cause(grow.await, StorageFault::Full, "the disk is full");
}

#[tokio::test]
async fn a_database_that_another_program_is_writing_to_is_busy() {
    let (_folder, path) = made().await;
    let db = Database::open(&path).await.unwrap();
    let _writing = db.write().await.unwrap();
    let impatient = connect::options(&path).busy_timeout(std::time::Duration::ZERO);
    let mut other = impatient.connect().await.unwrap();
    let begin = other.execute("BEGIN IMMEDIATE");
    assert_cause(begin.await, StorageFault::Busy, "it is busy");
}

#[tokio::test]
async fn a_database_with_overwritten_pages_is_corrupt() {
    let (_folder, path) = made().await;
    let mut db = connect::options(&path).connect().await.unwrap();
    let page = sqlx::query_scalar("SELECT rootpage FROM sqlite_schema WHERE name = 'guilds'");
    let page: u16 = page.fetch_one(&mut db).await.unwrap();
    sqlx::Connection::close(db).await.unwrap();
    let mut bytes = fs::read(&path).unwrap();
    bytes[usize::from(page - 1) * 4096..][..4096].fill(0xff);
    fs::write(&path, bytes).unwrap();

    let db = Database::open(&path).await.unwrap();
    let mut tx = db.read().await.unwrap();
    let read = tx.execute("SELECT * FROM guilds");
    assert_cause(read.await, StorageFault::Corrupt, "it is damaged");
}

#[cfg(unix)]
#[tokio::test]
async fn a_database_that_loses_a_file_refuses_all_work_and_can_be_rescued() {
    use std::path::Path;

    use super::{add_server, servers};
    use crate::store::file::{check, rescued_copy};

    let accidents: [fn(&Path) -> std::io::Result<()>; 5] = [
        |path| fs::remove_file(path),
        |path| fs::remove_file(path.with_extension("db-wal")),
        |path| fs::remove_dir_all(path.parent().unwrap()),
        |path| fs::rename(path, path.with_extension("moved")),
        |path| fs::remove_file(path).and_then(|()| fs::write(path, "another")),
    ];
    for accident in accidents {
        let (_folder, path) = made().await;
        let db = Database::open(&path).await.unwrap();
        add_server(&db).await;
        assert!(!db.is_deleted());

        accident(&path).unwrap();
        assert_cause(db.write().await, StorageFault::Deleted, "was deleted");
        assert_cause(db.read().await, StorageFault::Deleted, "was deleted");
        let copy = db.rescue().await.unwrap();
        db.close().await;
        assert_eq!(rescued_copy(&path).as_ref(), Some(&copy));
        assert!(check(&copy).await.unwrap().has_checksum);
        assert_eq!(servers(&copy).await, 2);
        assert!(!path.with_extension("db-wal").exists());
    }
}
