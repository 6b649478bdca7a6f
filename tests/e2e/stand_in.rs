//! The stand-in refuses what Discord refuses. These tests take the bot's place themselves.

mod application;
mod channels;
mod gateway;
mod interactions;
mod messages;
pub mod puppet;
