//! The subcommands that need no Discord, run as a host runs them.

mod computer;
mod config;
#[cfg(target_os = "linux")]
mod container;
mod folder;
mod help;
mod log;
mod render;
mod replay;
mod verify;
