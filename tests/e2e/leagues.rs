//! Leagues, from the sign-up sheet to the winner.

mod channel;
mod clocks;
mod driver;
mod entry;
mod forgetting;
mod formats;
mod honours;
mod matches;
mod organising;
mod reading;
mod removal;
mod rulings;
mod seasons;
mod upgrading;
