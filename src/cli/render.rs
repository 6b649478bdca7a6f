//! `duelbot render`: draws the public picture of a record.

use std::path::PathBuf;
use std::process::ExitCode;

use super::{input, output};
use crate::i18n::Locale;
use crate::render::{self, EarlyEnd, Scene};

#[derive(clap::Args)]
pub struct Args {
    /// The language of the picture, such as en or pl
    #[arg(long, default_value = "en")]
    locale: Locale,
    /// Where to write the picture; - writes it to standard output
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// A file with one record; - reads standard input
    record: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    output::require_apart(&args.out, &[&args.record])?;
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
    output::write_binary(&args.out, &png)?;
    Ok(ExitCode::SUCCESS)
}
