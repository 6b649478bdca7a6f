//! `duelbot config`: prints the settings in force and where each comes from.

use std::io::{self, Write};
use std::process::ExitCode;

use strum::VariantArray;

use crate::secret::redact;
use crate::settings::{Key, Settings, Sources};

pub fn run() -> anyhow::Result<ExitCode> {
    let sources = Sources::load()?;
    let settings = Settings::read(&sources)?;
    let mut out = io::stdout().lock();
    for &key in Key::VARIANTS {
        let shown = match (value(&settings, key), sources.origin(key)) {
            (Some(value), Some(origin)) => format!("{}  (from {origin})", redact(&value)),
            (Some(value), None) => format!("{value}  (default)"),
            (None, _) => "not set".to_owned(),
        };
        writeln!(out, "{key:<23}  {shown}")?;
    }
    for origin in &sources.foreign {
        writeln!(out, "Ignored: {origin} is not one of these settings.")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn value(settings: &Settings, key: Key) -> Option<String> {
    match key {
        Key::Token => settings.token.as_ref().map(ToString::to_string),
        Key::Database => {
            let absolute = std::path::absolute(&settings.database);
            let path = absolute.as_ref().unwrap_or(&settings.database);
            Some(path.display().to_string())
        }
        Key::PrivacyUrl => settings.privacy_url.clone(),
        Key::Contact => settings.contact.clone(),
        Key::MetricsAddress => settings.metrics_address.map(|address| address.to_string()),
        Key::LogFilter => Some(settings.log_filter.clone()),
        Key::ApiUrl => settings.api_url.clone(),
    }
}
