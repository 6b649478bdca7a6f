//! The host's settings, from the environment and then `.env`.
//!
//! An error names the setting and its line but never quotes a value, as any value may be a
//! token pasted in the wrong place.

mod env_file;
mod sources;
mod values;

#[cfg(test)]
mod tests;

use std::net::SocketAddr;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::secret::Secret;

pub use sources::{Key, Sources};

const DEFAULT_DATABASE: &str = "duelbot.db";
const DEFAULT_KEEP_BACKUPS: u16 = 7;
/// Beside the database.
const DEFAULT_BACKUP_FOLDER: &str = "backups";
const DEFAULT_LOG_FILTER: &str = "info";

pub const HOW_TO_GET_A_TOKEN: &str = "\
  To get a token:
  1. Open https://discord.com/developers/applications and choose your application, or make one.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put the line DISCORD_TOKEN=<the token> in a file named .env in this folder.";

/// Everything that a host can set; `.env.example` explains each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub token: Option<Secret>,
    pub database: PathBuf,
    /// Replaces `https://discord.com`. It has no slash at its end.
    pub api_url: Option<String>,
    pub privacy_url: Option<String>,
    pub contact: Option<String>,
    pub server_invite: Option<String>,
    pub metrics_address: Option<SocketAddr>,
    pub log_filter: String,
    /// How many daily backups to keep. With 0, none is made.
    pub keep_backups: u16,
    pub backup_folder: PathBuf,
    /// How long after a server removes the bot its data is deleted, if ever.
    pub delete_servers_after_days: Option<NonZero<u16>>,
    /// Whether players can look for an opponent in the queue of all servers.
    pub has_queue: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            token: None,
            database: DEFAULT_DATABASE.into(),
            api_url: None,
            privacy_url: None,
            contact: None,
            server_invite: None,
            metrics_address: None,
            log_filter: DEFAULT_LOG_FILTER.into(),
            keep_backups: DEFAULT_KEEP_BACKUPS,
            backup_folder: DEFAULT_BACKUP_FOLDER.into(),
            delete_servers_after_days: None,
            has_queue: true,
        }
    }
}

impl Settings {
    /// The settings of this process, with the `.env` of its working folder.
    pub fn load() -> anyhow::Result<Settings> {
        Settings::read(&Sources::load()?)
    }

    pub fn read(sources: &Sources) -> anyhow::Result<Settings> {
        let defaults = Settings::default();
        let database = sources.parse(Key::Database, values::database)?;
        let database = database.unwrap_or(defaults.database);
        let keep_backups = sources.parse(Key::KeepBackups, values::backup_count)?;
        let backup_folder = sources.parse(Key::BackupFolder, values::path_with_home)?;
        let log_filter = sources.parse(Key::LogFilter, values::log_filter)?;
        let has_queue = sources.parse(Key::Queue, values::switch)?;
        Ok(Settings {
            token: sources.parse(Key::Token, values::token)?,
            api_url: sources.parse(Key::ApiUrl, values::api_url)?,
            privacy_url: sources.parse(Key::PrivacyUrl, values::link)?,
            contact: sources.parse(Key::Contact, values::contact)?,
            server_invite: sources.parse(Key::ServerInvite, values::link)?,
            metrics_address: sources.parse(Key::MetricsAddress, values::address)?,
            log_filter: log_filter.unwrap_or(defaults.log_filter),
            keep_backups: keep_backups.unwrap_or(defaults.keep_backups),
            backup_folder: backup_folder
                .unwrap_or_else(|| database.with_file_name(DEFAULT_BACKUP_FOLDER)),
            delete_servers_after_days: sources.parse(Key::DeleteServersAfterDays, values::days)?,
            has_queue: has_queue.unwrap_or(defaults.has_queue),
            database,
        })
    }

    /// The token, or an error that says how to get one.
    pub fn require_token(&self) -> anyhow::Result<&Secret> {
        self.token.as_ref().with_context(|| {
            // Notepad adds this ending, and Windows hides it.
            if Path::new(".env.txt").is_file() {
                return "DISCORD_TOKEN is not set. Rename the file .env.txt to .env.".to_owned();
            }
            format!(
                "DISCORD_TOKEN is not set. {HOW_TO_GET_A_TOKEN}\n\
                 To try the game without Discord, run `duelbot sandbox`."
            )
        })
    }
}
