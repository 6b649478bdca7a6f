//! The expansions: their rare cases, on positions built for them, and properties of random games.

mod activating;
mod agora;
mod conspiracies;
mod decrees;
mod divinities;
mod invariants;
mod near_supremacy;
mod outlook;
mod pantheon;
mod promos;
mod random;
mod refusals;
mod scenario;
mod secrecy;
mod twins;

pub mod prelude {
    pub use super::near_supremacy::near_supremacy;
    pub use super::scenario::{Scenario, every_rule_set, random_game};
    pub use super::twins::twin;
    pub use crate::rules::tests::prelude::*;
    pub(crate) use crate::rules::{
        Action, Choice, Conspiracy, Decree, Divinity, ExpansionEvent, ExpansionMove, Mythology,
    };
}
