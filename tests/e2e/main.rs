//! End-to-end tests: people talk to the real bot through the sandbox's stand-in for Discord.

mod support;

mod stand_in;
