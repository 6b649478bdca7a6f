//! An open database, which hands out transactions.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection as _, SqliteConnection, SqlitePool};
use tokio::sync::{Mutex, broadcast};
use tokio::time::Instant;

use super::connect::{self, cannot_use};
use super::format::{Format, MIGRATOR};
use super::identity::OpenFiles;
use super::lock::Lock;
use super::prepare::{REQUEST_REWRITE, prepare};
use super::{paths, rescue};
use crate::store::fault::{StorageFault, explained};
use crate::store::{Error, Result, Transaction};

const READERS: u32 = 4;
/// How long to wait for one of our own connections to become free.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(10);
/// The size in bytes up to which the file can be rewritten before anyone minds the wait.
const LARGEST_REWRITE: i64 = 64 << 20;
/// Anyone can ask for a rewrite, so rewrites are spaced out to take at most 1/`REWRITE_SPACING` of
/// the writer's time.
const REWRITE_SPACING: u32 = 5;
/// How many reported faults can wait to be counted.
const FAULT_BACKLOG: usize = 1024;
/// Moves all that is in the write-ahead log into the database file, and empties the log.
const MERGE_LOG: &str = "PRAGMA wal_checkpoint(TRUNCATE)";

/// SQLite has one writer at a time. Ours wait for it in a fair queue, and readers never wait.
#[derive(Clone, Debug)]
pub struct Database {
    writer: SqlitePool,
    readers: SqlitePool,
    path: Arc<Path>,
    /// Set only in the bot's own process, not in a subcommand that shares the file.
    ownership: Option<Arc<Ownership>>,
    next_rewrite: Arc<Mutex<Option<Instant>>>,
    faults: broadcast::Sender<StorageFault>,
}

#[derive(Debug)]
struct Ownership {
    lock: Lock,
    files: OpenFiles,
    /// Stays open whatever the pools do, so that a deleted file can still be read.
    lifeline: Mutex<Option<SqliteConnection>>,
}

/// Opening and closing.
impl Database {
    /// Opens the file for the bot, creating or upgrading it. No second bot can then open it.
    pub async fn open(path: &Path) -> anyhow::Result<Database> {
        let lock = Lock::take(path)?;
        let path = lock.database().to_owned();
        paths::check_writable(&path)?;
        let open = async {
            prepare(&path, &MIGRATOR).await?;
            let mut database = Database::connect(&path).await?;
            let mut lifeline = writing(&path).connect().await.map_err(explained)?;
            // SQLite opens the side files at a connection's first read.
            Format::of(&mut lifeline, &MIGRATOR).await?;
            database.ownership = Some(Arc::new(Ownership {
                lock,
                files: OpenFiles::of(&path)?,
                lifeline: Mutex::new(Some(lifeline)),
            }));
            anyhow::Ok(database)
        };
        open.await.with_context(|| cannot_use(&path))
    }

    /// Opens an existing file for changes, whether or not the bot is running on it.
    pub async fn open_shared(path: &Path) -> anyhow::Result<Database> {
        let inspect = async {
            let (mut db, format) = connect::existing(path).await?;
            let is_ready = format == Format::Current && connect::has_been_run(&mut db).await?;
            db.close().await?;
            anyhow::Ok(is_ready)
        };
        if !inspect.await.with_context(|| cannot_use(path))? {
            return Database::open(path).await;
        }
        paths::check_writable(path)?;
        let connected = Database::connect(path).await;
        connected.with_context(|| cannot_use(path))
    }

    /// Opens an existing file without changing it, whether or not the bot is running on it.
    pub async fn open_read_only(path: &Path) -> anyhow::Result<Database> {
        let existing = connect::existing(path).await;
        let (db, format) = existing.with_context(|| cannot_use(path))?;
        db.close().await?;
        ensure!(
            format == Format::Current,
            "an older duelbot wrote {}; start `duelbot run` once to upgrade it",
            path.display()
        );
        let writer = pool(1).connect_lazy_with(reading(path));
        Ok(Database::with_writer(writer, path))
    }

    async fn connect(path: &Path) -> anyhow::Result<Database> {
        let writer = pool(1).connect_with(writing(path)).await;
        Ok(Database::with_writer(writer.map_err(explained)?, path))
    }

    fn with_writer(writer: SqlitePool, path: &Path) -> Database {
        Database {
            writer,
            readers: pool(READERS).connect_lazy_with(reading(path)),
            path: path.into(),
            ownership: None,
            next_rewrite: Arc::default(),
            faults: broadcast::Sender::new(FAULT_BACKLOG),
        }
    }

    /// The readers close first: the last connection merges the write-ahead log into the file, and
    /// must be allowed to write.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        if let Some(ownership) = &self.ownership {
            if let Some(mut lifeline) = ownership.lifeline.lock().await.take() {
                // Closing merges nothing while a cancelled task's connection is still open. If
                // these fail, the log stays and the next start merges it.
                sqlx::query(MERGE_LOG).execute(&mut lifeline).await.ok();
                lifeline.close().await.ok();
            }
            ownership.lock.release();
        }
    }
}

/// Transactions.
impl Database {
    /// One consistent view of the data.
    pub async fn read(&self) -> Result<Transaction> {
        self.require_in_place()?;
        Ok(self.readers.begin().await?)
    }

    /// Takes the write lock at once, so that what is read cannot change before it is acted on.
    pub async fn write(&self) -> Result<Transaction> {
        let tx = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        // Checked while the lock is held, so that nothing is written after a rescue.
        self.require_in_place()?;
        Ok(tx)
    }

    /// Wipes what has been deleted from the files. Says whether that was done: a long reader, such
    /// as a backup, can hold on to the write-ahead log.
    ///
    /// `secure_delete` has zeroed the rows, but SQLite leaves stray copies of keys behind as it
    /// moves rows between pages. Only a rewrite reaches those, and it keeps every move waiting, so
    /// a large file is not rewritten until the next start.
    pub async fn scrub(&self) -> Result<bool> {
        let mut next_rewrite = self.next_rewrite.lock().await;
        if let Some(time) = *next_rewrite {
            tokio::time::sleep_until(time).await;
        }
        let mut db = self.writer.acquire().await?;
        if size_in_bytes(&mut db).await? <= LARGEST_REWRITE {
            let began = Instant::now();
            sqlx::query("VACUUM").execute(&mut *db).await?;
            *next_rewrite = Some(began + began.elapsed() * REWRITE_SPACING);
        } else {
            sqlx::query(REQUEST_REWRITE).execute(&mut *db).await?;
        }
        let checkpoint = sqlx::query_scalar(MERGE_LOG);
        let blocked: bool = checkpoint.fetch_one(&mut *db).await?;
        Ok(!blocked)
    }

    /// A connection outside the pool, so that a long read keeps no player waiting.
    pub(super) async fn separate_reader(&self) -> Result<SqliteConnection> {
        self.require_in_place()?;
        Ok(reading(&self.path).connect().await?)
    }
}

/// Faults.
impl Database {
    /// Passes the cause of a failure on to [`Database::reported_faults`].
    pub fn report(&self, fault: StorageFault) {
        // Sending fails only if nobody is listening.
        self.faults.send(fault).ok();
    }

    pub fn reported_faults(&self) -> broadcast::Receiver<StorageFault> {
        self.faults.subscribe()
    }

    /// Whether the file was deleted, moved or replaced. Every transaction is then refused.
    pub fn is_deleted(&self) -> bool {
        let ownership = self.ownership.as_ref();
        ownership.is_some_and(|it| !it.files.are_in_place())
    }

    fn require_in_place(&self) -> Result<()> {
        if self.is_deleted() {
            return Err(Error::Storage {
                fault: StorageFault::Deleted,
                detail: self.path.display().to_string(),
            });
        }
        Ok(())
    }

    /// Finds a full or failing disk before a move does.
    pub async fn test_disk(&self) -> Option<StorageFault> {
        let path = self.path.clone();
        let written = tokio::task::spawn_blocking(move || paths::try_writing_beside(&path)).await;
        written.ok()?.err().as_ref().map(StorageFault::of_write)
    }

    /// Commits a write that changes nothing, to learn whether a fault has passed.
    pub async fn test_writing(&self) -> Result<()> {
        let mut tx = self.write().await?;
        let version = sqlx::query_scalar("PRAGMA user_version");
        let version: i32 = version.fetch_one(&mut *tx).await?;
        let rewrite = AssertSqlSafe(format!("PRAGMA user_version = {version}"));
        sqlx::query(rewrite).execute(&mut *tx).await?;
        Ok(tx.commit().await?)
    }

    /// Saves all that was committed to a deleted database as a backup beside its old path, and
    /// returns the backup's path.
    pub async fn rescue(&self) -> anyhow::Result<PathBuf> {
        let copy = self.rescue_beside(&self.path).await?;
        if let Some(ownership) = &self.ownership
            && let Err(error) = ownership.files.remove_orphaned_side_files()
        {
            tracing::warn!("cannot delete the side files of the deleted database: {error}");
        }
        Ok(copy)
    }

    /// The same, for when the database's own folder cannot be written to.
    pub async fn rescue_to_temporary_folder(&self) -> anyhow::Result<PathBuf> {
        let name = std::env::temp_dir().join("duelbot.db");
        self.rescue_beside(&name).await
    }

    async fn rescue_beside(&self, name: &Path) -> anyhow::Result<PathBuf> {
        let ownership = self.ownership.as_ref().context("it is not the bot's own")?;
        // Waits for a transaction that began before the file was deleted.
        let _writer = self.writer.acquire().await;
        let mut lifeline = ownership.lifeline.lock().await;
        rescue::rescue(lifeline.as_mut().context("it is closed")?, name).await
    }
}

pub async fn size_in_bytes(db: &mut SqliteConnection) -> Result<i64> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    Ok(sqlx::query_scalar(size).fetch_one(db).await?)
}

fn reading(path: &Path) -> SqliteConnectOptions {
    connect::options(path).read_only(true)
}

fn writing(path: &Path) -> SqliteConnectOptions {
    connect::options(path)
        .journal_mode(SqliteJournalMode::Wal)
        // What someone asked us to forget must not linger in freed pages.
        .pragma("secure_delete", "on")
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
