//! `duelbot check`: looks for damage in the database or a backup, and changes nothing.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use super::backup_input::BackupInput;
use super::signals;
use super::terminal::remark;
use crate::settings::Settings;
use crate::store::file;

#[derive(clap::Args)]
pub struct Args {
    /// A backup; - reads standard input [default: the database]
    file: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let path = match &args.file {
        Some(file) => file.clone(),
        None => Settings::load()?.database,
    };
    let (name, findings) = signals::run_interruptibly(async {
        let input = BackupInput::open(&path).await?;
        let findings = file::check(&input.path()).await;
        let findings = findings.with_context(|| format!("{} failed the check", input.name()))?;
        Ok((input.name(), findings))
    })?;

    for damage in &findings.damage {
        remark(format_args!("error: {damage}"));
    }
    let is_whole = findings.damage.is_empty();
    let verdict = match (is_whole, findings.has_checksum) {
        (true, true) => "It matches its checksum, and every game replays.",
        (true, false) => "It has no checksum, but its length is right and every game replays.",
        (false, _) => "Apart from that damage, it can be used.",
    };
    // The exit status must tell of damage even if nobody reads this.
    writeln!(
        io::stdout(),
        "{name} holds {}. {verdict}",
        findings.contents
    )
    .ok();
    Ok(ExitCode::from(u8::from(!is_whole)))
}
