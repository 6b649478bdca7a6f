//! A position as everyone sees it, with its prices and its points.

mod choice;
mod city;
mod military;
mod outcome;
mod pantheon;
mod payment;
mod phase;
mod prices;
mod score;
mod senate;
mod structure;
mod table;
mod totals;

pub use choice::Choice;
pub use city::City;
pub use military::Track;
pub use outcome::{Outcome, Victory};
pub use pantheon::{Pantheon, SpaceContent};
pub use payment::Bill;
pub use phase::Phase;
pub use score::{Score, TEMPLE_POINTS};
pub use senate::{ConspiracyStatus, Senate};
pub use structure::{Place, Structure};
pub use table::Table;
