//! Our client for Discord's REST API. The same code talks to Discord and to the sandbox.

mod application;
mod channels;
mod client;
mod emoji;
mod failure;
mod interactions;
mod pacing;
mod transport;

pub use application::Application;
pub use client::Api;
pub use emoji::Emoji;
pub use failure::{Failure, code};
pub use interactions::{ReplyMode, ReplyTarget};
