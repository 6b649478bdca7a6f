//! `duelbot train`: remakes the computer's weights by self-play.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::output;
use super::terminal::{progress_bar, remark};
use crate::ai::train::Trainer;

const GAMES_BETWEEN_SAVES: u64 = 5_000;

#[derive(clap::Args)]
pub struct Args {
    /// How many games to learn from, in all
    #[arg(long, default_value_t = 170_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Where progress is saved, and resumed from if the file exists
    #[arg(long, default_value = "target/training.checkpoint")]
    checkpoint: PathBuf,
    /// Where the finished weights go; - writes them to standard output
    #[arg(long, default_value = "assets/weights/network.bin")]
    out: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    ensure!(
        !output::is_standard_stream(&args.checkpoint),
        "the checkpoint is both read and written, so it must be a file"
    );
    output::require_apart(&args.out, &[&args.checkpoint])?;
    if output::is_standard_stream(&args.out) {
        output::require_no_terminal()?;
    }
    let cores = || std::thread::available_parallelism().ok();
    let threads = args.threads.or_else(cores).map_or(1, NonZeroUsize::get);
    let mut trainer = resume(&args.checkpoint)
        .with_context(|| format!("cannot resume from {}", args.checkpoint.display()))?;
    let bar = progress_bar(args.games)?.with_position(trainer.games());
    bar.reset_eta();

    while trainer.games() < args.games {
        let round = trainer.advance(args.games, threads);
        bar.set_position(trainer.games());
        bar.set_message(format!(
            "loss {:.3}, science {:.0}%, military {:.0}%",
            round.loss,
            100.0 * round.science,
            100.0 * round.military
        ));
        if trainer.games().is_multiple_of(GAMES_BETWEEN_SAVES) || trainer.games() == args.games {
            replace(&args.checkpoint, &trainer.checkpoint())?;
            if !io::stderr().is_terminal() {
                let (done, all) = (trainer.games(), args.games);
                remark(format_args!("{done}/{all} games; {}", bar.message()));
            }
        }
    }
    bar.finish();
    let weights = trainer.network().to_bytes();
    if output::is_standard_stream(&args.out) {
        output::write_binary(&args.out, &weights)?;
        return Ok(ExitCode::SUCCESS);
    }
    replace(&args.out, &weights)?;
    let written = args.out.display();
    writeln!(
        io::stdout(),
        "Wrote {written}. Build again to play with it."
    )?;
    Ok(ExitCode::SUCCESS)
}

fn resume(checkpoint: &Path) -> anyhow::Result<Trainer> {
    match fs::read(checkpoint) {
        Ok(bytes) => Ok(Trainer::resume(&bytes)?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Trainer::default()),
        Err(error) => Err(error.into()),
    }
}

/// An interruption leaves either the old file or the new one, never a part.
fn replace(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let draft = path.with_added_extension("part");
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(&draft, bytes))
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
