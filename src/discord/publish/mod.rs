//! Sends what the outbox holds. Every public message goes out through here.

mod kind;
mod messages;
mod obstacles;
pub mod publisher;

pub use kind::{PostKind, Publish, STORAGE_RETRY};
pub use messages::{delete, edit_or_post, ignore_if_gone, post_new, show};
