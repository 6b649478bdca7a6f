//! Gets a file ready for the bot to run on: makes it, or checks, backs up and upgrades it.

use std::path::Path;

use anyhow::Context;
use sqlx::migrate::Migrator;
use sqlx::{ConnectOptions, Connection as _, SqliteConnection};

use super::format::{self, Format};
use super::staging::Staging;
use super::{backup, checksum, connect, paths};
use crate::store::fault::explained;

/// The file's `user_version` says whether it is to be rewritten at the next start.
pub const REQUEST_REWRITE: &str = "PRAGMA user_version = 1";

/// A post's nonce is made from its outbox id. Discord remembers nonces for some minutes, and would
/// answer a repeated one with a message that the previous database posted. So the ids go up by the
/// present time in microseconds, which no earlier database has reached.
const RENUMBER_OUTBOX: &str = "
    INSERT INTO sqlite_sequence SELECT 'outbox', 0
    WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'outbox');
    UPDATE outbox SET id = id + ?1;
    UPDATE sqlite_sequence SET seq = seq + ?1 WHERE name = 'outbox'";

/// Discord still shows the moves that came after a backup, so every open game gets a new board.
/// A game in which the computer is on turn gets one from the computer's move.
const REPOST_BOARDS: &str = "
    UPDATE outbox
    SET wanted = wanted + 1, repost = wanted + 1, ping = wanted + 1, audience = 'on-turn',
        marked_at = unixepoch(), due_at = 0, parked = 0
    WHERE kind = 'board' AND subject IN (
        SELECT id FROM games JOIN seats ON game = id AND seat = turn
        WHERE games.ended_at IS NULL AND player != 0)";

/// The caller holds the file's lock. A file that is refused is left as it was.
pub async fn prepare(path: &Path, migrator: &Migrator) -> anyhow::Result<()> {
    Staging::remove_abandoned(&paths::folder_of(path)?);
    if !path.exists() {
        paths::create_private(path)?;
    }
    // A backup may have been copied into place by hand.
    if checksum::verify(path)? {
        connect::existing(path).await?.0.close().await?;
        checksum::remove(path)?;
    }
    // Not yet with write-ahead logging: turning that on would alter a file that we then refuse.
    let mut db = connect::options(path).connect().await.map_err(explained)?;
    let prepared = prepare_contents(&mut db, path, migrator).await;
    db.close().await?;
    prepared
}

async fn prepare_contents(
    db: &mut SqliteConnection,
    path: &Path,
    migrator: &Migrator,
) -> anyhow::Result<()> {
    let format = Format::of(db, migrator).await?;
    if let Format::Older(number) = format {
        let copy = paths::unused_name(path, &format!("format-{number}"));
        let copied = backup::write_unchecked(db, &copy).await;
        copied.context("it needs an upgrade, but the backup before that failed")?;
        tracing::info!("upgrading the database; its backup is {}", copy.display());
    }
    if format != Format::Current {
        format::migrate(db, migrator, None).await?;
    }
    if !connect::has_been_run(db).await? {
        take_over_from_previous(db).await.map_err(explained)?;
    }
    if let Err(error) = rewrite_if_requested(db).await {
        tracing::warn!("traces of someone forgotten may remain until the next start: {error}");
    }
    Ok(())
}

/// Renumbers the outbox and reposts the boards. A new database or a backup needs this, as the same
/// bot may have posted from another database before.
async fn take_over_from_previous(db: &mut SqliteConnection) -> sqlx::Result<()> {
    let mut tx = db.begin().await?;
    let renumber = sqlx::query(RENUMBER_OUTBOX).bind(chrono::Utc::now().timestamp_micros());
    renumber.execute(&mut *tx).await?;
    sqlx::query(REPOST_BOARDS).execute(&mut *tx).await?;
    tx.commit().await
}

async fn rewrite_if_requested(db: &mut SqliteConnection) -> sqlx::Result<()> {
    let requested = sqlx::query_scalar("PRAGMA user_version");
    if requested.fetch_one(&mut *db).await? {
        tracing::info!("rewriting the database, to wipe the last traces of someone forgotten");
        sqlx::query("VACUUM").execute(&mut *db).await?;
        sqlx::query("PRAGMA user_version = 0").execute(db).await?;
    }
    Ok(())
}
