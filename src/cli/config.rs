//! `duelbot config`: prints the settings in force and where each comes from.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use strum::VariantArray;

use crate::secret::redact;
use crate::settings::{Key, Settings, Sources};

pub fn run() -> anyhow::Result<ExitCode> {
    let sources = Sources::load()?;
    let settings = Settings::read(&sources)?;
    let mut out = io::stdout().lock();
    let name_lengths = Key::VARIANTS.iter().map(|key| key.to_string().len());
    let width = name_lengths.max().unwrap_or_default();
    for &key in Key::VARIANTS {
        let shown = match (value(&settings, key), sources.origin(key)) {
            (Some(value), Some(origin)) => format!("{}  (from {origin})", redact(&value)),
            (Some(value), None) => format!("{value}  (default)"),
            (None, _) => "not set".to_owned(),
        };
        writeln!(out, "{key:<width$}  {shown}")?;
    }
    for origin in &sources.ignored_lines {
        writeln!(out, "Ignored: {origin} is not one of these settings.")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn value(settings: &Settings, key: Key) -> Option<String> {
    match key {
        Key::Token => settings.token.as_ref().map(ToString::to_string),
        Key::Database => Some(whole_path(&settings.database)),
        Key::PrivacyUrl => settings.privacy_url.clone(),
        Key::Contact => settings.contact.clone(),
        Key::ServerInvite => settings.server_invite.clone(),
        Key::MetricsAddress => settings.metrics_address.map(|address| address.to_string()),
        Key::LogFilter => Some(settings.log_filter.clone()),
        Key::ApiUrl => settings.api_url.clone(),
        Key::KeepBackups => Some(settings.keep_backups.to_string()),
        Key::DeleteServersAfterDays => settings.delete_servers_after_days.map(|it| it.to_string()),
        Key::Queue => Some(if settings.has_queue { "on" } else { "off" }.to_owned()),
        Key::BackupFolder => Some(whole_path(&settings.backup_folder)),
    }
}

fn whole_path(path: &Path) -> String {
    let absolute = std::path::absolute(path);
    absolute.as_deref().unwrap_or(path).display().to_string()
}
