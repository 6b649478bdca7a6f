//! Games by code, in which each player has a board of their own.

mod codes;
mod hosting;
mod losses;
mod playing;
mod privacy;
mod requests;
mod two_servers;
