//! Opens the database file, and hands out transactions on it.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions};
use sqlx::{ConnectOptions, Connection as _, SqlitePool};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::format::{Format, MIGRATOR, explained};
use super::lock::{self, Lock};
use super::{Connection, Result, Transaction, backup};

const READERS: u32 = 4;
/// How long to wait for another program that is writing to the file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(3);
/// How long to wait for our own turn.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(10);
/// The size in bytes up to which the file can be rewritten before anyone minds the wait.
const LARGEST_REWRITE: i64 = 64 << 20;
/// Anyone can ask for a rewrite, so rewrites get only one part in this many of the writer's time.
const REWRITE_SPACING: u32 = 5;

/// The file's `user_version` says whether it is to be rewritten at the next start.
const OWE_REWRITE: &str = "PRAGMA user_version = 1";

/// SQLite has one writer at a time. Ours wait for it in a fair queue, and readers never wait.
#[derive(Clone, Debug)]
pub struct Database {
    writer: SqlitePool,
    readers: SqlitePool,
    lock: Option<Arc<Lock>>,
    next_rewrite: Arc<Mutex<Option<Instant>>>,
}

impl Database {
    /// Opens the file for this process alone, creating it or backing it up and migrating it.
    pub async fn open(path: &Path) -> anyhow::Result<Database> {
        let lock = Lock::take(path)?;
        let path = lock.database();
        Database::check_writable(path)?;
        let prepared = prepare(path, &MIGRATOR).await;
        prepared.with_context(|| cannot_use(path))?;
        let writer = pool(1).connect_with(writing(path)).await.map_err(explained);
        Ok(Database {
            writer: writer.with_context(|| cannot_use(path))?,
            readers: pool(READERS).connect_lazy_with(options(path).read_only(true)),
            lock: Some(Arc::new(lock)),
            next_rewrite: Arc::default(),
        })
    }

    /// SQLite would open a write-protected file, and fail only at the first move.
    pub fn check_writable(path: &Path) -> anyhow::Result<()> {
        lock::check_place(path)?;
        match File::options().write(true).open(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(error).with_context(|| {
                    let shown = path.display();
                    format!("cannot write to {shown}; give it to the user who runs the bot")
                })
            }
            _ => Ok(()),
        }
    }

    /// Whether opening this path would start from nothing.
    pub fn is_new(path: &Path) -> bool {
        match path.metadata() {
            Ok(file) => file.is_file() && file.len() == 0,
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        }
    }

    /// Opens an existing file without changing it, also while the bot runs.
    pub async fn open_read_only(path: &Path) -> anyhow::Result<Database> {
        let (db, format) = existing(path).await?;
        db.close().await?;
        ensure!(
            format == Format::Current,
            "an older duelbot wrote {}; start `duelbot run` once to upgrade it",
            path.display()
        );
        let readers = pool(1).connect_lazy_with(options(path).read_only(true));
        Ok(Database {
            writer: readers.clone(),
            readers,
            lock: None,
            next_rewrite: Arc::default(),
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
    /// moves rows between pages. Only a rewrite reaches those, and it keeps every move waiting,
    /// so that of a large file is left for the next start.
    pub async fn scrub(&self) -> Result<bool> {
        let mut next_rewrite = self.next_rewrite.lock().await;
        if let Some(time) = *next_rewrite {
            tokio::time::sleep_until(time).await;
        }
        let mut db = self.writer.acquire().await?;
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        let size: i64 = sqlx::query_scalar(size).fetch_one(&mut *db).await?;
        if size <= LARGEST_REWRITE {
            let began = Instant::now();
            sqlx::query("VACUUM").execute(&mut *db).await?;
            *next_rewrite = Some(began + began.elapsed() * REWRITE_SPACING);
        } else {
            sqlx::query(OWE_REWRITE).execute(&mut *db).await?;
        }
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let blocked: bool = checkpoint.fetch_one(&mut *db).await?;
        Ok(!blocked)
    }

    /// The writer closes last, as only it can fold the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        if let Some(lock) = &self.lock {
            lock.release();
        }
    }
}

/// Brings a locked file to the latest format.
pub(super) async fn prepare(path: &Path, migrator: &Migrator) -> anyhow::Result<()> {
    if !path.exists() {
        create_private(path)?;
    }
    // Not yet in write-ahead mode, which would alter a file that we go on to refuse.
    let mut db = options(path).connect().await.map_err(explained)?;
    let migrated = migrate(&mut db, path, migrator).await;
    if migrated.is_ok()
        && let Err(error) = rewrite_if_owed(&mut db).await
    {
        tracing::warn!("traces of someone forgotten may remain until the next start: {error}");
    }
    db.close().await?;
    migrated
}

async fn rewrite_if_owed(db: &mut Connection) -> sqlx::Result<()> {
    let owed: bool = sqlx::query_scalar("PRAGMA user_version")
        .fetch_one(&mut *db)
        .await?;
    if owed {
        tracing::info!("rewriting the database, to wipe the last traces of someone forgotten");
        sqlx::query("VACUUM").execute(&mut *db).await?;
        sqlx::query("PRAGMA user_version = 0").execute(db).await?;
    }
    Ok(())
}

async fn migrate(db: &mut Connection, path: &Path, migrator: &Migrator) -> anyhow::Result<()> {
    match Format::of(db, migrator).await? {
        Format::Current => return Ok(()),
        Format::Empty => {}
        Format::Older(format) => {
            let copy = backup::unused_name(path, &format!("format-{format}"));
            let copied = backup::copy(db, &copy).await;
            copied.context("it needs an upgrade, but the backup before that failed")?;
            tracing::info!("upgrading the database; its backup is {}", copy.display());
        }
    }
    // `run` is generic over connections in a way that keeps its future from being `Send`.
    Ok(migrator.run_direct(None, db, false).await?)
}

/// It will hold hidden cards and people's names. SQLite gives its side files the same mode.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// A read-only connection to a database of this version or an older one.
pub(super) async fn existing(path: &Path) -> anyhow::Result<(Connection, Format)> {
    let connect = async {
        let missing = "there is no such file; check the path, and the folder that you are in";
        ensure!(path.try_exists()? && path.is_file(), missing);
        let options = options(path).read_only(true);
        let mut db = options.connect().await.map_err(explained)?;
        match Format::of(&mut db, &MIGRATOR).await? {
            Format::Empty => bail!("it is empty"),
            format => Ok((db, format)),
        }
    };
    connect.await.with_context(|| cannot_use(path))
}

pub(super) fn cannot_use(path: &Path) -> String {
    format!("cannot use the database {}", path.display())
}

fn writing(path: &Path) -> SqliteConnectOptions {
    options(path)
        .journal_mode(SqliteJournalMode::Wal)
        // What someone asked us to forget must not linger in freed pages.
        .pragma("secure_delete", "on")
}

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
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
