//! Making a backup and putting it back.

use std::fs;

use super::{add_server, assert_refused, made, names_in, servers};
use crate::store::file::Strictness::Strict;
use crate::store::file::{Database, Staging, backup, check, restore};

#[tokio::test]
async fn a_backup_holds_what_is_committed_and_no_more() {
    let (folder, path) = made().await;
    let db = Database::open(&path).await.unwrap();
    add_server(&db).await;
    let mut unfinished = db.write().await.unwrap();
    let delete = sqlx::query("DELETE FROM guilds");
    delete.execute(&mut *unfinished).await.unwrap();

    let copy = folder.path().join("new folder/copy.db");
    backup(&path, &copy).await.unwrap();
    assert_eq!(servers(&copy).await, 2);
}

#[tokio::test]
async fn a_backup_replaces_no_file_and_invents_no_database() {
    let (folder, path) = made().await;
    assert_refused(backup(&path, &path).await, "exists already");
    for inside in ["my games", "new/"].map(|name| folder.path().join(name)) {
        assert_refused(backup(&path, &inside).await, "is a folder");
    }
    let [missing, copy] = ["missing.db", "copy.db"].map(|name| folder.path().join(name));
    assert_refused(backup(&missing, &copy).await, "no such file");
    assert!(!missing.exists() && !copy.exists());
}

#[tokio::test]
async fn a_restore_checks_the_backup_before_it_replaces_anything() {
    let (folder, path) = made().await;
    let copy = folder.path().join("copy.db");
    backup(&path, &copy).await.unwrap();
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
        assert_refused(restore(&copy, &path, Strict).await, cause);
        assert_eq!(fs::read(&path).unwrap(), present);
    }
}

#[tokio::test]
async fn a_restore_after_a_crash_keeps_the_old_log_with_the_old_file() {
    let (folder, path) = made().await;
    let [copy, crashed] = ["copy.db", "crashed.db"].map(|name| folder.path().join(name));
    backup(&path, &copy).await.unwrap();
    let running = Database::open(&path).await.unwrap();
    add_server(&running).await;
    fs::copy(&path, &crashed).unwrap();
    fs::copy(
        path.with_extension("db-wal"),
        crashed.with_extension("db-wal"),
    )
    .unwrap();

    let restored = restore(&copy, &crashed, Strict).await.unwrap();
    assert_eq!(servers(&crashed).await, 1);
    assert_eq!(servers(&restored.replaced.unwrap()).await, 2);
}

#[tokio::test]
async fn a_restore_replaces_a_ruined_file_and_never_an_earlier_restores_leavings() {
    let (folder, path) = made().await;
    let copy = folder.path().join("copy.db");
    backup(&path, &copy).await.unwrap();
    fs::write(&path, "ruined").unwrap();

    let first = restore(&copy, &path, Strict).await.unwrap();
    restore(&copy, &path, Strict).await.unwrap();
    assert_eq!(fs::read(first.replaced.unwrap()).unwrap(), b"ruined");
    assert_eq!(servers(&path).await, 1);
}

#[tokio::test]
async fn a_backup_works_as_the_database_when_it_is_copied_into_place() {
    let (folder, path) = made().await;
    let copy = folder.path().join("copy.db");
    backup(&path, &copy).await.unwrap();
    assert!(check(&copy).await.unwrap().has_checksum);

    let db = Database::open(&copy).await.unwrap();
    add_server(&db).await;
    db.close().await;
    assert!(!check(&copy).await.unwrap().has_checksum);
    assert_eq!(servers(&copy).await, 2);
}

#[tokio::test]
async fn the_databases_own_files_are_neither_restored_nor_backed_up_to() {
    let (folder, path) = made().await;
    let link = folder.path().join("link.db");
    fs::hard_link(&path, &link).unwrap();
    for itself in [&path, &link] {
        assert_refused(restore(itself, &path, Strict).await, "the database itself");
    }
    for name in ["duel.db-wal", "../my games/duel.db-journal"] {
        let side_file = path.with_file_name(name);
        assert_refused(backup(&path, &side_file).await, "own files");
    }
}

#[tokio::test]
async fn what_a_killed_backup_left_is_deleted_and_one_under_way_is_not() {
    let (folder, path) = made().await;
    let abandoned = folder.path().join("duelbot-unfinished-killed");
    fs::create_dir(&abandoned).unwrap();
    for name in ["lock", "copy.db"] {
        fs::write(abandoned.join(name), "").unwrap();
    }
    let under_way = Staging::inside(folder.path()).unwrap();
    backup(&path, &folder.path().join("copy.db")).await.unwrap();
    assert!(under_way.file().exists());

    drop(under_way);
    assert_eq!(names_in(folder.path()), ["copy.db", "my games"]);
}
