//! A server's settings, and whether the bot can post there.

mod access;
mod settings;

pub use access::{access_changed, channel_lost, guild_found, guild_lost, guilds_listed};
pub use settings::{change_settings, channels_in_use, default_rules};
