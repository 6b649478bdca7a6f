//! End-to-end tests: people talk to the real bot through the sandbox's stand-in for Discord.

mod support;

mod browser;
mod games;
mod page;
mod stand_in;
