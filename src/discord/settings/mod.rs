//! A player's preferences and a server's settings.

mod preferences;
mod server_report;
mod setup;
mod time_zones;

pub use preferences::preferences;
pub use setup::setup;
