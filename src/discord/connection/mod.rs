//! The connection to Discord's gateway: starting, its events, and whether it is up.

mod checkup;
mod connectivity;
mod events;
mod gateway;

pub use checkup::Registration;
pub use gateway::{TokenRejected, serve};
