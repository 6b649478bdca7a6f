//! Reads each setting's value from its text.

use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use percent_encoding::percent_decode_str;
use reqwest::Url;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;

use super::env_file;
use crate::secret::Secret;

/// The contact and the link are shown in `/help`, and Discord limits that message's length.
const MAX_CONTACT_CHARS: usize = 200;
const MAX_LINK_BYTES: usize = 512;

pub fn token(text: &str) -> anyhow::Result<Secret> {
    let bare = match text.split_once(char::is_whitespace) {
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("bot") => rest.trim(),
        _ => text,
    };
    let bare = env_file::unquoted(bare);
    let bracketed = bare.strip_prefix('<').and_then(|t| t.strip_suffix('>'));
    let token = bracketed.unwrap_or(bare);
    let in_token = |c: char| c.is_ascii_graphic() && !matches!(c, '"' | '\'' | '<' | '>');
    ensure!(
        !token.is_empty() && token.chars().all(in_token),
        "a token is one word with no quotes in it; copy it again from the Bot page at \
         https://discord.com/developers/applications"
    );
    Ok(Secret::new(token))
}

/// A plain path, or an SQLite URL as sqlx reads it.
pub fn database(text: &str) -> anyhow::Result<PathBuf> {
    let path = match text.split_once(':') {
        Some((scheme, rest)) if is_sqlite(scheme) => path_in_url(rest)?,
        // One letter is a Windows drive.
        Some((scheme, rest)) if scheme.len() > 1 && rest.starts_with("//") => {
            bail!("duelbot keeps its games in SQLite; give the path of a file, such as duelbot.db")
        }
        _ => text.to_owned(),
    };
    ensure!(
        path != ":memory:",
        "games kept in memory would be lost; give the path of a file, such as duelbot.db"
    );
    ensure!(
        !path.is_empty() && !path.ends_with(std::path::is_separator) && !path.contains('\0'),
        "it names no file; give a path such as data/duelbot.db"
    );
    path_with_home(&path)
}

/// A path in which a leading `~/` stands for the home folder.
pub fn path_with_home(path: &str) -> anyhow::Result<PathBuf> {
    match path.strip_prefix("~/") {
        Some(in_home) => {
            let home = std::env::home_dir().context("there is no home folder to put for ~")?;
            Ok(home.join(in_home))
        }
        None => Ok(path.into()),
    }
}

fn is_sqlite(scheme: &str) -> bool {
    let mut known = ["sqlite", "sqlite3", "file"].into_iter();
    known.any(|known| scheme.eq_ignore_ascii_case(known))
}

/// The options after `?` are dropped, as the store sets its own.
fn path_in_url(rest: &str) -> anyhow::Result<String> {
    let rest = rest.strip_prefix("//").unwrap_or(rest);
    let (path, options) = rest.split_once('?').unwrap_or((rest, ""));
    if options.split('&').any(|option| option == "mode=memory") {
        return Ok(":memory:".to_owned());
    }
    let path = percent_decode_str(path).decode_utf8();
    let path = path.context("its % escapes are not UTF-8; give a plain path")?;
    // In `sqlite:///C:/bot.db` the third slash is no part of the path.
    let on_drive = |path: &&str| cfg!(windows) && path.get(1..2) == Some(":");
    let bare = path.strip_prefix('/').filter(on_drive);
    Ok(bare.unwrap_or(&path).to_owned())
}

pub fn link(text: &str) -> anyhow::Result<String> {
    let url = Url::parse(text).ok();
    let url = url
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .context("expected a web address that starts with https:// or http://")?;
    ensure!(
        url.as_str().len() <= MAX_LINK_BYTES,
        "it is longer than {MAX_LINK_BYTES} characters"
    );
    Ok(url.into())
}

/// The part before `/api/v10`, whether or not that was written.
pub fn api_url(text: &str) -> anyhow::Result<String> {
    let link = link(text)?;
    let base = link.trim_end_matches('/');
    Ok(base.strip_suffix("/api/v10").unwrap_or(base).to_owned())
}

pub fn contact(text: &str) -> anyhow::Result<String> {
    ensure!(
        text.chars().count() <= MAX_CONTACT_CHARS,
        "it is longer than {MAX_CONTACT_CHARS} characters"
    );
    Ok(text.to_owned())
}

pub fn backup_count(text: &str) -> anyhow::Result<u16> {
    let count = text.parse().ok();
    count.context("expected the number of daily backups to keep, such as 7, or 0 to make none")
}

/// Zero is refused, as it could mean either "at once" or "never".
pub fn days(text: &str) -> anyhow::Result<NonZero<u16>> {
    let days = text.parse().ok();
    days.context("expected a number of days from 1 up, such as 30; leave it out to keep the data")
}

pub fn switch(text: &str) -> anyhow::Result<bool> {
    match text.to_ascii_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Ok(true),
        "off" | "false" | "no" | "0" => Ok(false),
        _ => bail!("expected on or off"),
    }
}

/// A port alone listens on this machine only.
pub fn address(text: &str) -> anyhow::Result<SocketAddr> {
    match text.strip_prefix("localhost:").unwrap_or(text).parse() {
        Ok(port) => Ok(SocketAddr::from((Ipv4Addr::LOCALHOST, port))),
        Err(_) => (text.parse().ok())
            .context("expected a port, or an IP address and a port such as 127.0.0.1:9184"),
    }
}

/// A misspelt level would pass for a module's name and silence the log, so it is refused.
pub fn log_filter(text: &str) -> anyhow::Result<String> {
    // `EnvFilter` misreads a space after a comma, and can panic on one.
    let parts: Vec<&str> = text.split(',').map(str::trim).collect();
    let is_meant = |part: &&str| {
        part.contains('=') || part.contains("::") || *part == "duelbot" || is_level(part)
    };
    let filter = parts.join(",");
    ensure!(
        parts.iter().all(is_meant) && EnvFilter::try_new(&filter).is_ok(),
        "expected error, warn, info, debug or trace, or a filter such as warn,duelbot::service=info"
    );
    Ok(filter)
}

fn is_level(text: &str) -> bool {
    text.parse::<LevelFilter>().is_ok()
}
