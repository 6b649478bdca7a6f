//! Discord's REST API, as far as the bot uses it.

mod application;
mod body;
mod channels;
mod emoji;
mod guilds;
mod interactions;
mod messages;
mod router;

pub use self::router::router;
