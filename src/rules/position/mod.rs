//! A position as everyone sees it, with its prices and its points.

mod city;
mod military;
mod outcome;
mod payment;
mod phase;
mod score;
mod structure;
mod table;

pub use city::City;
pub use military::Track;
pub use outcome::{Outcome, Victory};
pub use payment::Bill;
pub use phase::Phase;
pub use score::Score;
pub use structure::{Place, Structure};
pub use table::Table;
