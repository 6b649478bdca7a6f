//! `duelbot verify`: checks a record's deal against the hash that fixed it.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};

use super::input;
use super::terminal::remark;
use crate::record::{Record, commitment};

const HASH_DIGITS: usize = 64;

#[derive(clap::Args)]
pub struct Args {
    /// The hash that the bot posted when the game began
    #[arg(long, value_parser = parse_hash)]
    hash: Option<String>,
    /// A file of records; - reads standard input
    file: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut out = io::stdout().lock();
    if let Some(published) = &args.hash {
        let hash = hash_of(&input::only_record(&args.file)?)?;
        ensure!(
            hash == *published,
            "this is not the deal that was published: it hashes to {hash}"
        );
        writeln!(out, "ok: the deal matches the published hash {hash}")?;
        return Ok(ExitCode::SUCCESS);
    }

    let (mut records, mut matches) = (0, 0);
    for record in input::records(&args.file)? {
        records += 1;
        match record.map_err(Into::into).and_then(|it| check_own(&it)) {
            Ok(hash) => {
                matches += 1;
                writeln!(out, "ok: the deal matches the record's hash {hash}")?;
            }
            Err(error) => remark(format_args!("error: record {records}: {error:#}")),
        }
    }
    ensure!(records > 0, "the input holds no record");
    if matches > 0 {
        remark(
            "note: a record's own hash proves nothing alone; compare it with the one posted when \
             the game began, or pass that one as --hash",
        );
    }
    Ok(ExitCode::from(u8::from(matches < records)))
}

fn check_own(record: &Record) -> anyhow::Result<String> {
    let hash = hash_of(record)?;
    let Some(own) = &record.commitment else {
        bail!("it has no \"commitment\"; pass the published hash as --hash");
    };
    ensure!(
        hash.eq_ignore_ascii_case(own),
        "the deal does not match the record's hash: it hashes to {hash}"
    );
    Ok(hash)
}

fn hash_of(record: &Record) -> anyhow::Result<String> {
    let salt = record.salt.as_deref();
    let salt = salt.context("the record has no \"salt\", so its deal cannot be checked")?;
    Ok(commitment(record.game.deal(), salt))
}

/// Takes the hash as it is copied from a message, with any backticks and spaces.
fn parse_hash(text: &str) -> Result<String, String> {
    let hash = text.replace(|c: char| c == '`' || c.is_whitespace(), "");
    if hash.len() == HASH_DIGITS && hash.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        Ok(hash.to_ascii_lowercase())
    } else {
        Err(format!("a hash is {HASH_DIGITS} hexadecimal digits"))
    }
}
