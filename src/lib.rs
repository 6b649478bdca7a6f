//! A Discord bot that hosts the two-player board game 7 Wonders Duel.
//!
//! The library offers the game's [`rules`], the portable game [`record`], and the program's entry
//! point, [`main`].

#![warn(
    clippy::print_stderr,
    reason = "it panics if standard error is closed or full"
)]

#[warn(missing_docs)]
pub mod record;
#[warn(missing_docs)]
pub mod rules;

mod ai;
mod app;
mod cli;
mod clock;
mod commentary;
mod discord;
mod hints;
mod i18n;
mod ids;
mod league;
mod metrics;
mod rating;
mod render;
mod sandbox;
mod service;
mod settings;
mod store;

pub use cli::main;

/// What this package's own tests and benchmarks need. It is internal: any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::clock::Clock;
    pub use crate::i18n::{Locale, Named};
    pub use crate::render::{Scene, board, board_afresh};

    pub mod sandbox {
        pub use crate::sandbox::*;
    }

    pub mod app {
        pub use crate::app::*;
    }

    pub mod service {
        pub use crate::ids::*;
        pub use crate::rating::Board;
        pub use crate::service::*;
        pub use crate::store::Database;
    }
}
