//! End-to-end tests: people talk to the real bot through the sandbox's stand-in for Discord.

mod study;
mod support;

mod admin;
mod browser;
mod choices;
mod clocks;
mod common_ladder;
mod computer;
mod expansion_panels;
mod faults;
mod flow;
mod friends;
mod games;
mod gateway;
mod guide;
mod history;
mod hosting;
#[cfg(target_os = "linux")]
mod hosting_faults;
mod installing;
mod invitations;
mod ladder;
mod leagues;
mod learn;
mod live;
mod moderators;
mod names;
mod old_databases;
mod page;
mod pictures;
mod places;
mod practice;
mod privacy;
mod puzzles;
mod queue;
mod rations;
mod refused_posts;
mod reminders;
mod rich_text;
mod rule_sets;
mod seasons;
mod stand_in;
mod storage;
mod taps;
mod words;
