//! End-to-end tests: people talk to the real bot through the sandbox's stand-in for Discord.

mod support;

mod browser;
mod games;
mod guide;
mod history;
mod hosting;
mod ladder;
mod page;
mod privacy;
mod seasons;
mod stand_in;
