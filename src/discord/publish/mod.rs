//! Sends what the outbox holds. Every public message goes out through here.

mod kind;
mod messages;
pub mod publisher;

pub use kind::{PostKind, Publish};
pub use messages::{delete, ignore_if_gone, post_new, show};
