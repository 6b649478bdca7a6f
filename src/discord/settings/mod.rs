//! A player's preferences and a server's settings.

mod preferences;
mod server_report;
mod setup;

pub use preferences::preferences;
pub use setup::setup;
