//! The subcommands that need no Discord, run as a host runs them.

#[cfg(feature = "bot")]
mod backups;
mod computer;
#[cfg(feature = "bot")]
mod config;
#[cfg(all(feature = "bot", target_os = "linux"))]
mod container;
mod expansions;
mod folder;
#[cfg(feature = "bot")]
mod help;
#[cfg(feature = "bot")]
mod log;
#[cfg(feature = "bot")]
mod outputs;
mod puzzles;
#[cfg(feature = "bot")]
mod render;
mod replay;
mod verify;
