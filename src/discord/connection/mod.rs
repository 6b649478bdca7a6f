//! The bot's connection to Discord: starting and stopping, and the events that arrive over it.

mod checkup;
mod commands;
mod connectivity;
mod events;
mod gateway;
mod interactions;
mod lifecycle;
mod registration;
mod server_events;

pub use checkup::Registration;
pub use gateway::{GatewayWaits, TokenRejected};
pub use lifecycle::serve;
