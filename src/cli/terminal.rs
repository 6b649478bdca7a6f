//! What subcommands write to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

use crate::secret::redact;

pub fn print_error(error: &anyhow::Error) {
    remark(format_args!("error: {error:#}"));
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed or full.
pub fn remark(line: impl Display) {
    writeln!(io::stderr(), "{}", redact(&line.to_string())).ok();
}

/// For a run of that many games.
pub fn progress_bar(games: u64) -> anyhow::Result<ProgressBar> {
    progress_bar_of(games, "games")
}

pub fn progress_bar_of(count: u64, things: &'static str) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {prefix}, {eta} left; {msg}")?;
    Ok(ProgressBar::new(count)
        .with_style(style)
        .with_prefix(things))
}
