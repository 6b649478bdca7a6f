//! Sends what the outbox holds. Every public message comes from here.

mod delivery;
pub mod publisher;
