//! The sandbox's page in real Chromium. These tests run only with `--ignored`.

mod first_visit;
mod messages;
