//! What the bot keeps about a person, and forgetting it.

mod arrival;
mod forgetting;
mod preferences;

pub use arrival::begin_interaction;
pub use forgetting::{forget, games_at_stake};
pub use preferences::change_preferences;
