//! `duelbot backup`: copies the database while games go on.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::settings::Settings;
use crate::store::backup;

#[derive(clap::Args)]
pub struct Args {
    /// The file to make; it must not exist yet
    file: PathBuf,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let contents = backup::backup(&Settings::load()?.database, &args.file).await?;
    writeln!(io::stdout(), "Saved {contents} to {}.", args.file.display())?;
    Ok(ExitCode::SUCCESS)
}
