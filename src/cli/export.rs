//! `duelbot export`: prints the stored games as records.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use super::output;
use super::terminal::remark;
use crate::clock::Clock;
use crate::service::{self, Service};
use crate::settings::Settings;
use crate::store::Database;
use crate::store::file::own_files;

#[derive(clap::Args)]
pub struct Args {
    /// Add the open games, whose records show their hidden cards
    #[arg(long)]
    all: bool,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let path = Settings::load()?.database;
    output::require_apart(Path::new(output::STANDARD_STREAM), &own_files(&path)?)?;
    let database = Database::open_read_only(&path).await?;
    if args.all {
        remark("warning: this shows the hidden cards of open games; keep it from their players");
    }
    let service = Service::new(database, Clock::system(), None);
    let mut export = service::game::export(&service, args.all);
    let mut out = BufWriter::new(io::stdout());
    let mut status = ExitCode::SUCCESS;
    loop {
        match export.next().await {
            Ok(Some(record)) => writeln!(out, "{record}")?,
            Ok(None) => break,
            Err(error) if error.is_damage() => {
                remark(format_args!("error: {error}"));
                status = ExitCode::FAILURE;
            }
            Err(error) => return Err(error.into()),
        }
    }
    out.flush()?;
    Ok(status)
}
