//! Reads the record files that subcommands are given.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, bail};
use serde_json::{Value, json};

use crate::record::{Reader, Record};

/// The records in a file; `-` is standard input.
pub fn records(path: &Path) -> anyhow::Result<Reader<Box<dyn Read>>> {
    let input: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?)
    };
    Ok(Reader::new(input))
}

/// The one record in a file.
pub fn only_record(path: &Path) -> anyhow::Result<Record> {
    let mut records = records(path)?;
    let record = records.next().context("the input holds no record")??;
    if records.next().is_some() {
        bail!("the input holds more than one record; give one game at a time");
    }
    Ok(record)
}

/// Prints one line of JSON for each record: its answer, or `{"error": …}`.
pub fn answer_each(
    path: &Path,
    mut answer: impl FnMut(Record) -> anyhow::Result<Value>,
) -> anyhow::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    let mut out = io::stdout().lock();
    for record in records(path)? {
        let line = record.map_err(anyhow::Error::from).and_then(&mut answer);
        let line = line.unwrap_or_else(|error| {
            status = ExitCode::FAILURE;
            json!({ "error": format!("{error:#}") })
        });
        writeln!(out, "{line}")?;
    }
    Ok(status)
}
