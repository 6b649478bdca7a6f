//! What tests and the page can do to a sandbox, and see of it. These are methods of `Sandbox`.

mod application;
mod channels;
mod failures;
mod gateway;
mod inspect;
mod moderation;
mod time;
mod users;
