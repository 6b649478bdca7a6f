//! `duelbot train`: remakes the computer's weights by self-play.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::output;
use super::terminal::{progress_bar, remark};
use super::weights;
use crate::ai::train::{Decile, Plan, Position, Trainer, calibrate};
use crate::ai::{Network, Scope};
use crate::rules::{Outlook, RuleSet, State, Victory};

const GAMES_BETWEEN_SAVES: u64 = 5_000;

#[derive(clap::Args)]
pub struct Args {
    /// The network to train: base or expansions
    #[arg(long, default_value = "base")]
    network: Scope,
    /// Start from these weights, and not from nothing; those of the base game can start either network
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many games to learn from, in all
    #[arg(long, default_value_t = 170_000)]
    games: u64,
    /// Simulations for each move of those games
    #[arg(long, value_name = "N", default_value_t = 24)]
    simulations: u16,
    /// How many further games of each rule set the winning chances are fitted to
    #[arg(long, value_name = "N", default_value_t = 3_000)]
    calibration_games: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Where progress is saved, and resumed from if the file exists
    #[arg(long, default_value = "target/training.checkpoint")]
    checkpoint: PathBuf,
    /// Where the finished weights go; - writes them to standard output [default: assets/weights/NETWORK.bin]
    #[arg(long)]
    out: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    ensure!(
        !output::is_standard_stream(&args.checkpoint),
        "the checkpoint is both read and written, so it must be a file"
    );
    ensure!(
        args.games > 0 || args.from.is_some(),
        "with no games to learn from, give the weights to calibrate with --from"
    );
    let usual = format!("assets/weights/{}.bin", args.network);
    let out = args.out.as_deref().unwrap_or(Path::new(&usual));
    output::require_apart(out, &[&args.checkpoint])?;
    if output::is_standard_stream(out) {
        output::require_no_terminal()?;
    }
    let cores = || std::thread::available_parallelism().ok();
    let plan = Plan {
        games: args.games,
        simulations: args.simulations.into(),
        threads: args.threads.or_else(cores).map_or(1, NonZeroUsize::get),
    };
    let mut network = match args.network {
        Scope::Base => train::<State>(args, plan)?,
        Scope::Expansions => train::<Outlook>(args, plan)?,
    };

    remark(format_args!("Fitting the winning chances."));
    for (rules, deciles) in calibrate(&mut network, args.calibration_games, plan.threads) {
        report(rules, &deciles);
    }
    if output::is_standard_stream(out) {
        output::write_binary(out, &network.to_bytes())?;
        return Ok(ExitCode::SUCCESS);
    }
    replace(out, &network.to_bytes())?;
    let written = out.display();
    writeln!(
        io::stdout(),
        "Wrote {written}. Build again to play with it."
    )?;
    Ok(ExitCode::SUCCESS)
}

fn train<P: Position>(args: &Args, plan: Plan) -> anyhow::Result<Network> {
    let mut trainer = start::<P>(args)?;
    let bar = progress_bar(args.games)?.with_position(trainer.games());
    bar.reset_eta();
    while trainer.games() < args.games {
        let round = trainer.advance(plan);
        let supremacies = [Victory::Science, Victory::Military, Victory::Political];
        let shares = supremacies.map(|by| format!("{by} {:.0}%", 100.0 * round.share(by)));
        bar.set_position(trainer.games());
        bar.set_message(format!("loss {:.3}, {}", round.loss, shares.join(", ")));
        if trainer.games().is_multiple_of(GAMES_BETWEEN_SAVES) || trainer.games() == args.games {
            replace(&args.checkpoint, &trainer.checkpoint())?;
            if !io::stderr().is_terminal() {
                let (done, all) = (trainer.games(), args.games);
                remark(format_args!("{done}/{all} games; {}", bar.message()));
            }
        }
    }
    bar.finish();
    Ok(trainer.network())
}

fn start<P: Position>(args: &Args) -> anyhow::Result<Trainer<P>> {
    let resumed = match fs::read(&args.checkpoint) {
        Ok(bytes) => Trainer::resume(args.network, &bytes).map_err(anyhow::Error::from),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let from = args.from.as_deref().map(weights::read).transpose()?;
            return Ok(Trainer::new(args.network, from.as_ref()));
        }
        Err(error) => Err(error.into()),
    };
    resumed.with_context(|| format!("cannot resume from {}", args.checkpoint.display()))
}

fn report(rules: RuleSet, deciles: &[Decile]) {
    remark(format_args!("The first seat's chance in {rules}:"));
    for decile in deciles.iter().filter(|it| it.positions > 0) {
        let positions = decile.positions;
        let [said, won] = [decile.said, decile.won].map(|sum| 100.0 * sum / f64::from(positions));
        remark(format_args!(
            "  said {said:4.1}%, won {won:4.1}%, in {positions} positions"
        ));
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
