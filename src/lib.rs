//! A Discord bot that hosts the two-player board game 7 Wonders Duel.

/// Runs the `duelbot` command line.
pub fn main() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
