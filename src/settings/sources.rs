//! The settings' names, their texts, and where each text came from.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use strum::{Display, EnumString, VariantArray};

use super::env_file;

const ENV_FILE: &str = ".env";
const MAX_FILE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Key {
    #[strum(serialize = "DISCORD_TOKEN")]
    Token,
    #[strum(serialize = "DATABASE_URL")]
    Database,
    #[strum(serialize = "DUELBOT_PRIVACY_URL")]
    PrivacyUrl,
    #[strum(serialize = "DUELBOT_CONTACT")]
    Contact,
    #[strum(serialize = "DUELBOT_SERVER_INVITE")]
    ServerInvite,
    #[strum(serialize = "DUELBOT_METRICS_ADDRESS")]
    MetricsAddress,
    #[strum(serialize = "RUST_LOG")]
    LogFilter,
    #[strum(serialize = "DISCORD_API_URL")]
    ApiUrl,
    #[strum(serialize = "DUELBOT_KEEP_BACKUPS")]
    KeepBackups,
    #[strum(serialize = "DUELBOT_BACKUP_FOLDER")]
    BackupFolder,
    #[strum(serialize = "DUELBOT_DELETE_SERVERS_AFTER_DAYS")]
    DeleteServersAfterDays,
    #[strum(serialize = "DUELBOT_QUEUE")]
    Queue,
}

impl Key {
    /// Whether the value can hold ` #word`, which in other values is a comment.
    pub(super) fn is_free_text(self) -> bool {
        matches!(self, Key::Database | Key::Contact | Key::BackupFolder)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Environment,
    Line(usize),
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Origin::Environment => f.write_str("the environment"),
            Origin::Line(number) => write!(f, "line {number} of {ENV_FILE}"),
        }
    }
}

/// The text of each setting that is set. An empty text counts as not set.
#[derive(Default)]
pub struct Sources {
    texts: HashMap<Key, (String, Origin)>,
    /// The lines of `.env` that set something else: another program's setting, or a typo.
    pub ignored_lines: Vec<Origin>,
}

impl Sources {
    pub fn load() -> anyhow::Result<Sources> {
        let file = read_env_file().with_context(|| format!("cannot read {ENV_FILE}"))?;
        Sources::new(&file, |name| std::env::var_os(name))
    }

    pub fn new(
        file: &[u8],
        environment: impl Fn(&str) -> Option<OsString>,
    ) -> anyhow::Result<Sources> {
        ensure!(
            file.len() <= MAX_FILE_BYTES,
            "{ENV_FILE} is larger than the limit of 1 MiB"
        );
        let mut sources = Sources::default();
        for (number, line) in (1..).zip(env_file::lines(file)) {
            let origin = Origin::Line(number);
            sources.add_line(&line, origin).context(origin)?;
        }
        for &key in Key::VARIANTS {
            let Some(text) = environment(&key.to_string()) else {
                continue;
            };
            let text = text.to_string_lossy();
            // `docker run --env-file` and `set` in cmd.exe leave the quotes on.
            let text = env_file::unquoted(text.trim());
            if !text.is_empty() {
                let entry = (text.to_owned(), Origin::Environment);
                sources.texts.insert(key, entry);
            }
        }
        Ok(sources)
    }

    fn add_line(&mut self, line: &str, origin: Origin) -> anyhow::Result<()> {
        let Some((name, rest)) = env_file::assignment(line)? else {
            return Ok(());
        };
        let Ok(key) = name.parse::<Key>() else {
            self.ignored_lines.push(origin);
            return Ok(());
        };
        let text = env_file::value(rest, key.is_free_text()).context(key)?;
        if text.is_empty() {
            return Ok(());
        }
        match self.texts.insert(key, (text.to_owned(), origin)) {
            Some((other, earlier)) if other != text => {
                bail!("{key} has another value on {earlier}; remove one of the two")
            }
            _ => Ok(()),
        }
    }

    pub fn origin(&self, key: Key) -> Option<Origin> {
        self.texts.get(&key).map(|&(_, origin)| origin)
    }

    pub(super) fn parse<T>(
        &self,
        key: Key,
        parse: fn(&str) -> anyhow::Result<T>,
    ) -> anyhow::Result<Option<T>> {
        let Some((text, origin)) = self.texts.get(&key) else {
            return Ok(None);
        };
        let is_garbled = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
        let parsed = if text.contains(is_garbled) {
            Err(anyhow!("it has unreadable characters; save it as UTF-8"))
        } else {
            parse(text)
        };
        parsed.map(Some).context(key).context(*origin)
    }
}

/// Empty if there is no such file, or if `.env` is a folder, such as a Python environment.
fn read_env_file() -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if Path::new(ENV_FILE).is_file() {
        let room = MAX_FILE_BYTES as u64 + 1;
        File::open(ENV_FILE)?.take(room).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
