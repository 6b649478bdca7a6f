//! `duelbot render`: draws the public picture of a record.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use super::input;
use crate::i18n::Locale;
use crate::render::{self, EarlyEnd, Scene};

#[derive(clap::Args)]
pub struct Args {
    /// The language of the picture, such as en or pl
    #[arg(long, default_value = "en")]
    locale: Locale,
    /// Where to write the picture
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// A file with one record; - reads standard input
    record: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let record = input::only_record(&args.record)?;
    let png = render::board(&Scene {
        table: record.game.table(),
        steps: record.game.steps(),
        // A record names nobody, and a blank name is drawn as "Player 1".
        names: ["", ""],
        locale: args.locale,
        early_end: record
            .ending
            .as_ref()
            .map(|ending| EarlyEnd::new(&ending.by, ending.winner, args.locale)),
    })?;
    fs::write(&args.out, png).with_context(|| format!("cannot write {}", args.out.display()))?;
    Ok(ExitCode::SUCCESS)
}
