//! Leagues, from the sign-up sheet to the winner.

mod clocks;
mod driver;
mod formats;
mod organising;
mod reading;
