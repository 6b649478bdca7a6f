//! The backups that the bot makes by itself, of which it keeps the newest few.

use std::fs;
use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use chrono::{DateTime, NaiveDateTime};
use sqlx::Connection as _;

use super::check::Findings;
use super::database::{Database, size_in_bytes};
use super::{backup, paths};
use crate::clock::{Span, Time};

/// The end of a backup's name. The time is in UTC, and has no colons because Windows forbids them.
const TIME_IN_NAME: &str = "%Y-%m-%dT%H%M%SZ.db";
/// The bytes that a backup must leave free, so that it never takes the room that moves need.
const SPARE_ROOM: u64 = 8 << 20;

/// One database's daily backups. No other file in their folder is ever touched.
#[derive(Clone, Debug)]
pub struct DailyBackups {
    folder: PathBuf,
    /// The start of their names, such as `duelbot-daily-`.
    prefix: String,
    kept: NonZero<u16>,
}

impl DailyBackups {
    pub const INTERVAL: Span = Span::days(1);

    pub fn new(database: &Path, folder: PathBuf, kept: NonZero<u16>) -> DailyBackups {
        let name = database.file_stem().unwrap_or_default().display();
        DailyBackups {
            folder,
            prefix: format!("{name}-daily-"),
            kept,
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Checks, without making anything, that a backup could be written.
    pub fn check_writable(&self) -> io::Result<()> {
        paths::try_writing_beside(&self.folder.join(&self.prefix))
    }

    /// The newest backup and its time. One from the future, which a wrong clock made, is passed
    /// over, as it would put off all backups until then.
    pub fn newest(&self, now: Time) -> io::Result<Option<(Time, PathBuf)>> {
        Ok(self.list()?.into_iter().rfind(|&(time, _)| time <= now))
    }

    /// Makes a backup and, once it has passed its check, deletes the oldest ones.
    pub async fn make(
        &self,
        database: &Database,
        now: Time,
    ) -> anyhow::Result<(PathBuf, Findings)> {
        let time = DateTime::from_timestamp(now.0, 0).context("the clock is out of range")?;
        let name = format!("{}{}", self.prefix, time.format(TIME_IN_NAME));
        let path = self.folder.join(name);

        let mut db = database.separate_reader().await?;
        self.require_room(size_in_bytes(&mut db).await?.unsigned_abs())?;
        let findings = backup::write(&mut db, &path).await?;
        db.close().await?;

        let others = self.list()?.into_iter().filter(|(_, other)| *other != path);
        for (_, old) in others.rev().skip(usize::from(self.kept.get()) - 1) {
            fs::remove_file(&old).with_context(|| format!("cannot delete {}", old.display()))?;
        }
        Ok((path, findings))
    }

    fn require_room(&self, size: u64) -> anyhow::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let (free, needed) = (fs4::available_space(&self.folder)?, size + SPARE_ROOM);
        ensure!(
            free >= needed,
            "the disk is too full; it has {} MiB free, and needs {} MiB",
            free >> 20,
            needed.div_ceil(1 << 20)
        );
        Ok(())
    }

    /// Oldest first.
    fn list(&self) -> io::Result<Vec<(Time, PathBuf)>> {
        if !self.folder.try_exists()? {
            return Ok(Vec::new());
        }
        let mut backups = Vec::new();
        for entry in self.folder.read_dir()? {
            let path = entry?.path();
            backups.extend(self.time_in_name(&path).map(|time| (time, path)));
        }
        backups.sort();
        Ok(backups)
    }

    fn time_in_name(&self, path: &Path) -> Option<Time> {
        let end = path.file_name()?.to_str()?.strip_prefix(&self.prefix)?;
        let time = NaiveDateTime::parse_from_str(end, TIME_IN_NAME).ok()?;
        Some(Time(time.and_utc().timestamp()))
    }
}
