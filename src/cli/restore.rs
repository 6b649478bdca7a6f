//! `duelbot restore`: checks a backup and makes it the database.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use super::backup_input::BackupInput;
use super::signals;
use super::terminal::remark;
use crate::settings::Settings;
use crate::store::file::{self, Strictness};

#[derive(clap::Args)]
pub struct Args {
    /// Accept a backup with a wrong checksum or length, if SQLite can still read all of it
    #[arg(long)]
    salvage: bool,
    /// A daily backup, or one made by `duelbot backup`; - reads standard input
    file: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let database = Settings::load()?.database;
    let strictness = if args.salvage {
        Strictness::Salvage
    } else {
        Strictness::Strict
    };
    let restored = signals::run_interruptibly(async {
        let backup = BackupInput::open(&args.file).await?;
        let restored = file::restore(&backup.path(), &database, strictness).await;
        restored.with_context(|| format!("cannot restore {}", backup.name()))
    });
    let restored = restored.context("nothing was restored")?;

    for damage in &restored.findings.damage {
        remark(format_args!(
            "warning: {damage}; all the rest is restored, and another backup may hold it whole"
        ));
    }
    let mut out = io::stdout().lock();
    let contents = restored.findings.contents;
    writeln!(out, "Restored {contents} to {}.", database.display())?;
    if let Some(replaced) = restored.replaced {
        let name = replaced.display();
        writeln!(out, "The database that was there is now {name}.")?;
    }
    Ok(ExitCode::SUCCESS)
}
