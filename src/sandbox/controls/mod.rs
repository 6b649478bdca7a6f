//! What tests and the page can do to a sandbox, and see of it. These are methods of `Sandbox`.

mod channels;
mod failures;
mod inspect;
mod time;
mod users;
