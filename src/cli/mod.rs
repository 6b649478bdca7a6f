//! The command line: one module for each subcommand.

mod input;
mod replay;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A Discord bot that hosts 7 Wonders Duel.
#[derive(Parser)]
#[command(name = "duelbot", version, propagate_version = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check game records and print what happened in them
    Replay(replay::Args),
}

impl Command {
    fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Command::Replay(args) => replay::run(&args),
        }
    }
}

/// Runs the `duelbot` command line with this process's arguments.
pub fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// A reader such as `head` has seen enough, which is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
