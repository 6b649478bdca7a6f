//! Opens the database file, and hands out transactions on it.

use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions};

use super::{Result, Transaction};

const READERS: u32 = 4;
/// How long to wait for another program that is writing to the file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(3);
/// How long to wait for our own turn.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(10);
/// The size in bytes up to which the file can be rewritten before anyone minds the wait.
const LARGEST_REWRITE: i64 = 64 << 20;

/// SQLite has one writer at a time. Ours wait for it in a fair queue, and readers never wait.
#[derive(Clone, Debug)]
pub struct Database {
    writer: SqlitePool,
    readers: SqlitePool,
}

impl Database {
    /// Opens the file for the bot, creating and migrating it as needed.
    pub async fn open(path: &Path) -> anyhow::Result<Database> {
        let cannot_open = || format!("cannot open the database {}", path.display());
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).with_context(cannot_open)?;
        }
        let writing = options(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // What someone asked us to forget must not linger in freed pages.
            .pragma("secure_delete", "on");
        let writer = pool(1)
            .connect_with(writing)
            .await
            .with_context(cannot_open)?;
        sqlx::migrate!()
            .run(&writer)
            .await
            .with_context(cannot_open)?;
        let readers = pool(READERS).connect_lazy_with(options(path).read_only(true));
        Ok(Database { writer, readers })
    }

    /// Opens an existing file without changing it, also while the bot runs.
    pub async fn open_read_only(path: &Path) -> anyhow::Result<Database> {
        let readers = pool(1).connect_with(options(path).read_only(true)).await;
        let readers =
            readers.with_context(|| format!("cannot open the database {}", path.display()))?;
        Ok(Database {
            writer: readers.clone(),
            readers,
        })
    }

    /// One consistent view of the data.
    pub async fn read(&self) -> Result<Transaction> {
        Ok(self.readers.begin().await?)
    }

    /// Takes the write lock at once, so that what is read cannot change before it is acted on.
    pub async fn write(&self) -> Result<Transaction> {
        Ok(self.writer.begin_with("BEGIN IMMEDIATE").await?)
    }

    /// Wipes what has been deleted from the files. Says whether that was done: a long reader, such
    /// as a backup, can hold on to the write-ahead log.
    ///
    /// `secure_delete` has zeroed the rows, but SQLite leaves stray copies of keys behind as it
    /// moves rows between pages. Only a rewrite reaches those, and it keeps every move waiting.
    pub async fn scrub(&self, rewrite: bool) -> Result<bool> {
        let mut db = self.writer.acquire().await?;
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        let size: i64 = sqlx::query_scalar(size).fetch_one(&mut *db).await?;
        if rewrite && size <= LARGEST_REWRITE {
            sqlx::query("VACUUM").execute(&mut *db).await?;
        }
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let blocked: bool = checkpoint.fetch_one(&mut *db).await?;
        Ok(!blocked)
    }

    /// The writer closes last, as only it can fold the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(BUSY_TIMEOUT)
}

fn pool(connections: u32) -> SqlitePoolOptions {
    SqlitePoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(QUEUE_TIMEOUT)
        // A connection to a file does not go stale.
        .test_before_acquire(false)
        .idle_timeout(None)
        .max_lifetime(None)
}
