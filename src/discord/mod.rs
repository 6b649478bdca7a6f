//! Everything that speaks to Discord: the only user of serenity and poise.
//!
//! Each feature has a folder with its commands, buttons and messages, and [`registry`] lists them.
//! Commands and taps are answered privately through [`interaction`]. Public messages come from
//! [`publish`] alone.

// Shared by all features.
mod api;
mod bot;
mod connection;
mod drawing;
mod emoji;
mod interaction;
mod membership;
mod open_panels;
mod publish;
mod recent_callers;
mod registry;
mod text;

// The features.
mod board;
mod computer;
mod game_list;
mod guide;
mod invitations;
mod ladder;
mod leagues;
mod learn;
mod privacy;
mod puzzles;
mod queue;
mod settings;
mod study;
mod table;
mod time;

pub use api::{Api, Application, Failure};
pub use bot::{Bot, Host};
pub use connection::{GatewayWaits, Registration, TokenRejected, serve};
pub use emoji::provide_emoji;
