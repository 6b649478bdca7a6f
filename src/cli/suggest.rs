//! `duelbot suggest`: the best move for the player on turn.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::value_parser;
use serde_json::json;

use super::input;
use crate::ai::{self, Budget, THINKING_TIME, TimeLimit};

#[derive(clap::Args)]
pub struct Args {
    /// Think for at most N milliseconds of processor time [default: 1500]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    ms: Option<u64>,
    /// Think for at most N simulations, the solver's nodes included
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    #[arg(conflicts_with = "ms")]
    playouts: Option<u64>,
    /// Chooses the search's guesses at unseen cards; with --playouts, answers are repeatable
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// A file of records, one a line; - reads standard input
    file: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let time = args.ms.map_or(THINKING_TIME, Duration::from_millis);
    let budget = match args.playouts {
        Some(nodes) => Budget::nodes(nodes),
        None => Budget::time(TimeLimit::Cpu(time)),
    };
    input::answer_each(&args.file, |record| {
        const OVER: &str = "the game is already over";
        ensure!(record.ending.is_none(), OVER);
        let view = record.game.view(record.game.table().seat());
        let advice = ai::advise(&view, budget, args.seed).context(OVER)?;
        let win = (f64::from(advice.win) * 1e4).round() / 1e4;
        Ok(json!({ "move": advice.action.to_string(), "win": win }))
    })
}
