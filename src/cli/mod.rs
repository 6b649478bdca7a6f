//! The command line: one module for each subcommand.

#[cfg(feature = "bot")]
mod admin;
mod arena;
#[cfg(feature = "bot")]
mod backup;
#[cfg(feature = "bot")]
mod backup_input;
mod bench;
#[cfg(feature = "bot")]
mod check;
#[cfg(feature = "bot")]
mod config;
#[cfg(feature = "bot")]
mod doctor;
#[cfg(feature = "bot")]
mod export;
mod input;
#[cfg(feature = "bot")]
mod logging;
#[cfg(any(feature = "bot", feature = "trainer"))]
mod output;
mod puzzles;
#[cfg(feature = "bot")]
mod render;
mod replay;
#[cfg(feature = "bot")]
mod restore;
mod review;
#[cfg(feature = "bot")]
mod run;
#[cfg(feature = "bot")]
mod sandbox;
#[cfg(feature = "bot")]
mod signals;
mod suggest;
mod terminal;
#[cfg(feature = "trainer")]
mod train;
mod verify;
mod weights;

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
    #[cfg(feature = "bot")]
    Sandbox(sandbox::Args),
    /// Connect to Discord and host games
    #[cfg(feature = "bot")]
    Run,
    /// Print the stored games as records, one on a line
    #[cfg(feature = "bot")]
    Export(export::Args),
    /// Print the settings in force, with the token masked
    #[cfg(feature = "bot")]
    Config,
    /// Check the token, the database and the commands, and print the invite link
    #[cfg(feature = "bot")]
    Doctor,
    /// Copy the database to a new file, also while the bot runs
    #[cfg(feature = "bot")]
    Backup(backup::Args),
    /// Check a backup and make it the database, while the bot is stopped
    #[cfg(feature = "bot")]
    Restore(restore::Args),
    /// Check the database or a backup for damage, and change nothing
    #[cfg(feature = "bot")]
    Check(check::Args),
    /// See who plays, ban or erase a user, close a game or set a notice, also while the bot runs
    #[cfg(feature = "bot")]
    Admin(admin::Args),
    /// Draw the board of a game record as a PNG
    #[cfg(feature = "bot")]
    Render(render::Args),
    /// Check game records and print what happened in them
    Replay(replay::Args),
    /// Check that a record holds the deal that was fixed when its game began
    Verify(verify::Args),
    /// Print the computer's move for each game record
    Suggest(suggest::Args),
    /// Print a game's winning chances and its costliest decisions
    Review(review::Args),
    /// Find puzzles in self-play, and print each as a record with its solution
    Puzzles(puzzles::Args),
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
            #[cfg(feature = "bot")]
            Command::Sandbox(args) => sandbox::run(&args),
            #[cfg(feature = "bot")]
            Command::Run => run::run(),
            #[cfg(feature = "bot")]
            Command::Export(args) => export::run(&args),
            #[cfg(feature = "bot")]
            Command::Config => config::run(),
            #[cfg(feature = "bot")]
            Command::Doctor => doctor::run(),
            #[cfg(feature = "bot")]
            Command::Backup(args) => backup::run(&args),
            #[cfg(feature = "bot")]
            Command::Restore(args) => restore::run(&args),
            #[cfg(feature = "bot")]
            Command::Check(args) => check::run(&args),
            #[cfg(feature = "bot")]
            Command::Admin(args) => admin::run(&args),
            #[cfg(feature = "bot")]
            Command::Render(args) => render::run(&args),
            Command::Replay(args) => replay::run(&args),
            Command::Verify(args) => verify::run(&args),
            Command::Suggest(args) => suggest::run(&args),
            Command::Review(args) => review::run(&args),
            Command::Puzzles(args) => puzzles::run(&args),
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

/// Whether the reader of our output, such as `head`, has stopped reading. That is not an error.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
