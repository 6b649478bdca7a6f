//! Keeps a WebSocket open to Discord's gateway, which is how commands, taps and events arrive.
//!
//! serenity has a gateway client too, but a game's clock cannot rely on it. It opens a connection
//! with no timeout and reports itself connected meanwhile, it repeats a refused Identify every five
//! seconds until Discord resets the token, and it drops an event if any field of it is unusual.

mod disconnect;
mod identify_limit;
mod shard;
mod shards;
mod socket;
mod waits;

pub use disconnect::TokenRejected;
pub use shard::{Listener, ShardId};
pub use shards::run;
pub use waits::GatewayWaits;
