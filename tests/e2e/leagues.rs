//! Leagues, from the sign-up sheet to the winner.

mod clocks;
mod driver;
mod forgetting;
mod formats;
mod organising;
mod reading;
mod rulings;
mod upgrading;
