//! Backups that were cut short or had a bit flipped, by the hundred.

use std::fs;
use std::path::{Path, PathBuf};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sqlx::{ConnectOptions, Connection as _};
use tempfile::TempDir;

use super::{assert_refused, execute};
use crate::store::file::Strictness::{Salvage, Strict};
use crate::store::file::{Database, backup, check, connect, restore};

const FIRST_RELEASE: &[u8] = include_bytes!("../../../../tests/formats/3/duelbot.db");

/// A database of the first release, with games, and its backups of both kinds.
struct Files {
    folder: TempDir,
    database: PathBuf,
    /// As the first release made them, with no checksum.
    old_backup: PathBuf,
    new_backup: PathBuf,
}

impl Files {
    async fn new() -> Files {
        let folder = TempDir::new().unwrap();
        let [database, old_backup, new_backup] =
            ["duelbot.db", "old.db", "new.db"].map(|name| folder.path().join(name));
        fs::write(&database, FIRST_RELEASE).unwrap();
        let vacuum = format!("VACUUM INTO '{}'", old_backup.display());
        execute(&database, &vacuum).await;
        backup(&database, &new_backup).await.unwrap();
        Files {
            folder,
            database,
            old_backup,
            new_backup,
        }
    }

    fn write(&self, bytes: &[u8]) -> PathBuf {
        let path = self.folder.path().join("damaged.db");
        fs::write(&path, bytes).unwrap();
        path
    }
}

fn flipped(bytes: &[u8], bit: usize) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes[bit / 8] ^= 1 << (bit % 8);
    bytes
}

/// All that decides how the stored games went.
async fn games_in(path: &Path) -> Vec<Vec<u8>> {
    let mut db = connect::options(path).connect().await.unwrap();
    let query = sqlx::query_scalar(
        "SELECT CAST(concat(game, deal, salt,
             (SELECT group_concat(move ORDER BY ply) FROM moves WHERE moves.game = deals.game))
             AS BLOB)
         FROM deals ORDER BY game",
    );
    let games = query.fetch_all(&mut db).await.unwrap();
    db.close().await.unwrap();
    games
}

#[tokio::test]
async fn backups_of_both_kinds_restore_whole() {
    let files = Files::new().await;
    let games = games_in(&files.database).await;
    assert!(games.len() > 8);
    for (copy, has_checksum) in [(&files.old_backup, false), (&files.new_backup, true)] {
        let restored = restore(copy, &files.database, Strict).await.unwrap();
        assert_eq!(restored.findings.has_checksum, has_checksum);
        assert_eq!(restored.findings.damage, [""; 0]);
        assert_eq!(games_in(&files.database).await, games);
    }
}

#[tokio::test]
async fn a_file_that_was_cut_short_is_refused() {
    let files = Files::new().await;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for whole in [&files.database, &files.old_backup, &files.new_backup] {
        let bytes = fs::read(whole).unwrap();
        // Without its last line, a new backup is a whole one of the old kind.
        let checksum_line = bytes.len() % 4096;
        let cuts = (1..=200).chain((0..100).map(|_| rng.random_range(1..bytes.len() - 100)));
        for cut in cuts.chain([4096 + checksum_line]) {
            if cut != checksum_line {
                let short = files.write(&bytes[..bytes.len() - cut]);
                assert_refused(check(&short).await, "it is damaged");
            }
        }
    }
}

#[tokio::test]
async fn nothing_accepts_a_file_that_lacks_its_last_hundred_bytes() {
    let files = Files::new().await;
    let elsewhere = files.folder.path().join("elsewhere.db");
    for whole in [&files.database, &files.old_backup, &files.new_backup] {
        let bytes = fs::read(whole).unwrap();
        let short = files.write(&bytes[..bytes.len() - 100]);
        assert_refused(restore(&short, &elsewhere, Strict).await, "bytes long");
        assert_refused(backup(&short, &elsewhere).await, "bytes long");
        assert_refused(Database::open(&short).await, "bytes long");
        assert!(!elsewhere.exists());
    }
}

#[tokio::test]
async fn any_flipped_bit_in_a_new_backup_is_found() {
    let files = Files::new().await;
    let bytes = fs::read(&files.new_backup).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let anywhere = (0..150).map(|_| rng.random_range(0..bytes.len() * 8));
    // The header's page size and journal mode, and the checksum's own line, steer the check itself.
    let header = 16 * 8..20 * 8;
    let last_line = (bytes.len() - 88..bytes.len()).map(|byte| byte * 8 + byte % 8);
    for bit in anywhere.chain(header).chain(last_line) {
        let damaged = files.write(&flipped(&bytes, bit));
        assert_refused(check(&damaged).await, "it is damaged");
    }
}

#[tokio::test]
async fn a_flipped_bit_in_an_old_backup_never_changes_a_game_unnoticed() {
    let files = Files::new().await;
    let bytes = fs::read(&files.old_backup).unwrap();
    let games = games_in(&files.old_backup).await;
    // Most of a small file is empty space, where a flipped bit does no harm.
    let used = Vec::from_iter((0..bytes.len()).filter(|&index| bytes[index] != 0));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let (mut refused, mut named) = (0, 0);
    for _ in 0..100 {
        let bit = used[rng.random_range(0..used.len())] * 8 + rng.random_range(0..8);
        let damaged = files.write(&flipped(&bytes, bit));
        match check(&damaged).await {
            Err(_) => refused += 1,
            Ok(findings) if !findings.damage.is_empty() => named += 1,
            Ok(_) => assert!(games_in(&damaged).await == games, "bit {bit}"),
        }
    }
    assert!(refused > 0 && named > 0, "{refused} refused, {named} named");
}

#[tokio::test]
async fn a_damaged_game_in_an_old_backup_is_named_and_the_rest_restored() {
    let files = Files::new().await;
    let whole = fs::read(&files.old_backup).unwrap();
    let contents = check(&files.old_backup).await.unwrap().contents;
    let game = "(SELECT max(game) FROM moves WHERE ply = 3)";
    for (harm, cause) in [
        ("UPDATE deals SET salt = 'f' WHERE game = GAME", "its hash"),
        (
            "UPDATE moves SET move = 'pick' WHERE game = GAME AND ply = 2",
            "move 3 cannot be replayed",
        ),
        (
            "UPDATE games SET ply = ply + 1 WHERE id = GAME",
            "moves are missing",
        ),
        (
            "UPDATE games SET ended_at = 1, ending = 'science' WHERE id = GAME",
            "do not lead to its result",
        ),
    ] {
        let damaged = files.write(&whole);
        execute(&damaged, &harm.replace("GAME", game)).await;
        let restored = restore(&damaged, &files.database, Strict).await.unwrap();
        let [damage] = &restored.findings.damage[..] else {
            panic!("{restored:?}");
        };
        assert!(
            damage.starts_with("game ") && damage.contains(cause),
            "{damage}"
        );
        let restored = restored.findings.contents;
        assert_eq!(
            restored.open + restored.finished,
            contents.open + contents.finished
        );
    }
}

#[tokio::test]
async fn a_backup_that_fails_only_its_checksum_can_be_salvaged() {
    let files = Files::new().await;
    let bytes = fs::read(&files.new_backup).unwrap();
    let damaged = files.write(&flipped(&bytes, (bytes.len() - 2) * 8));
    let elsewhere = files.folder.path().join("elsewhere.db");

    assert_refused(restore(&damaged, &elsewhere, Strict).await, "checksum");
    restore(&damaged, &elsewhere, Salvage).await.unwrap();
    assert_eq!(games_in(&elsewhere).await, games_in(&files.database).await);
}
