//! `duelbot backup`: copies the database while games go on.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::anyhow;

use super::terminal::remark;
use super::{output, signals};
use crate::settings::Settings;
use crate::store::file::{self, Findings, Staging};

#[derive(clap::Args)]
pub struct Args {
    /// The file to make, which must not exist yet; - writes to standard output
    file: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let database = Settings::load()?.database;
    let findings = if output::is_standard_stream(&args.file) {
        output::require_apart(&args.file, &file::own_files(&database)?)?;
        output::require_no_terminal()?;
        let findings = signals::run_interruptibly(to_standard_output(&database))?;
        remark(format_args!("Saved {}.", findings.contents));
        findings
    } else {
        let findings = signals::run_interruptibly(file::backup(&database, &args.file))?;
        let (contents, name) = (findings.contents, args.file.display());
        writeln!(io::stdout(), "Saved {contents} to {name}.").ok();
        findings
    };
    for damage in &findings.damage {
        remark(format_args!(
            "error: {damage}; the backup has the same damage, so keep your older ones"
        ));
    }
    Ok(ExitCode::from(u8::from(!findings.damage.is_empty())))
}

async fn to_standard_output(database: &Path) -> anyhow::Result<Findings> {
    let staging = Staging::inside(&std::env::temp_dir())?;
    let copy = staging.file().with_file_name("backup.db");
    let findings = file::backup(database, &copy).await?;
    let send = move || {
        let mut out = io::stdout().lock();
        io::copy(&mut File::open(copy)?, &mut out)?;
        out.flush()
    };
    // A new error hides the `io::Error`, as a closed pipe would count as success.
    let sent = tokio::task::spawn_blocking(send).await?;
    sent.map_err(|error| anyhow!("cannot write the whole backup to standard output: {error}"))?;
    Ok(findings)
}
