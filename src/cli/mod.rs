//! The command line: one module for each subcommand.

mod arena;
mod backup;
mod bench;
mod config;
mod doctor;
mod export;
mod input;
mod logging;
mod render;
mod replay;
mod restore;
mod review;
mod run;
mod sandbox;
mod signals;
mod suggest;
mod terminal;
#[cfg(feature = "trainer")]
mod train;
mod verify;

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
    /// Play the real bot in a browser, with no Discord account
    Sandbox(sandbox::Args),
    /// Connect to Discord and host games
    Run,
    /// Print the stored games as records, one on a line
    Export(export::Args),
    /// Print the settings in force, with the token masked
    Config,
    /// Check the token, the database and the commands, and print the invite link
    Doctor,
    /// Copy the database to a new file, also while the bot runs
    Backup(backup::Args),
    /// Check a backup and make it the database, while the bot is stopped
    Restore(restore::Args),
    /// Draw the board of a game record as a PNG
    Render(render::Args),
    /// Check game records and print what happened in them
    Replay(replay::Args),
    /// Check that a record holds the deal that was fixed when its game began
    Verify(verify::Args),
    /// Print the computer's move for each game record
    Suggest(suggest::Args),
    /// Print a game's winning chances and its costliest decisions
    Review(review::Args),
    /// Play two settings of the computer against each other
    Arena(arena::Args),
    /// Measure random games and simulations a second
    Bench(bench::Args),
    /// Remake the computer's weights by self-play
    #[cfg(feature = "trainer")]
    Train(train::Args),
}

impl Command {
    fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Command::Sandbox(args) => sandbox::run(&args),
            Command::Run => run::run(),
            Command::Export(args) => export::run(&args),
            Command::Config => config::run(),
            Command::Doctor => doctor::run(),
            Command::Backup(args) => backup::run(&args),
            Command::Restore(args) => restore::run(&args),
            Command::Render(args) => render::run(&args),
            Command::Replay(args) => replay::run(&args),
            Command::Verify(args) => verify::run(&args),
            Command::Suggest(args) => suggest::run(&args),
            Command::Review(args) => review::run(&args),
            Command::Arena(args) => arena::run(&args),
            Command::Bench(args) => bench::run(&args),
            #[cfg(feature = "trainer")]
            Command::Train(args) => train::run(&args),
        }
    }
}

/// Runs the `duelbot` command line with this process's arguments.
pub fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::print_error(&error);
            ExitCode::FAILURE
        }
    }
}

/// A reader such as `head` has seen enough, which is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
