//! What the bot keeps about a person, and forgetting it.

mod across_servers;
mod arrival;
mod forgetting;
mod preferences;

pub use across_servers::{direct_message_refused, may_try_direct_message, shares_name};
pub use arrival::begin_interaction;
pub use forgetting::{AtStake, at_stake, forget};
pub use preferences::change_preferences;
