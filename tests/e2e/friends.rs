//! Games by code, in which each player has a board of their own.

mod codes;
mod losses;
mod playing;
mod privacy;
mod two_servers;
