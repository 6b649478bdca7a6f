//! `duelbot restore`: checks a backup and makes it the database.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use crate::settings::Settings;
use crate::store::backup;

#[derive(clap::Args)]
pub struct Args {
    /// A file made by `duelbot backup`
    file: PathBuf,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let database = Settings::load()?.database;
    let restored = backup::restore(&args.file, &database).await;
    let restored = restored.context("nothing was restored")?;
    writeln!(
        io::stdout(),
        "Restored {} to {}.",
        restored.contents,
        database.display()
    )?;
    if let Some(replaced) = restored.replaced {
        writeln!(
            io::stdout(),
            "The database that was there is now {}.",
            replaced.display()
        )?;
    }
    Ok(ExitCode::SUCCESS)
}
