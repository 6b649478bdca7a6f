//! The subcommands that need no Discord, run as a host runs them.

mod computer;
mod config;
mod folder;
mod help;
mod log;
mod render;
mod replay;
mod verify;
