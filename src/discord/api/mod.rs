//! Our client for Discord's REST API. The same code talks to Discord and to the sandbox.

mod application;
mod channels;
mod client;
mod emoji;
mod failure;
mod interactions;
mod models;
mod pacing;
mod roles;
mod threads;
mod transport;

pub use application::Application;
pub use client::Api;
pub use emoji::Emoji;
pub use failure::{Failure, Reason, code};
pub use interactions::{ReplyMode, ReplyTarget};
pub use models::{Channel, Guild, Member, Role};
