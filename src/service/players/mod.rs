//! What the bot keeps about a person, and forgetting it.

mod arrival;
mod forgetting;
mod preferences;

pub use arrival::begin_interaction;
pub use forgetting::{AtStake, at_stake, forget};
pub use preferences::change_preferences;
