//! End-to-end tests: people talk to the real bot through the sandbox's stand-in for Discord.

mod support;

mod browser;
mod choices;
mod games;
mod guide;
mod history;
mod hosting;
mod invitations;
mod ladder;
mod names;
mod page;
mod privacy;
mod seasons;
mod stand_in;
mod taps;
mod words;
