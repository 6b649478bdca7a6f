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
#[cfg_attr(
    not(feature = "bot"),
    allow(
        dead_code,
        unused_imports,
        reason = "some details are only for the bot"
    )
)]
pub mod rules;

#[cfg_attr(
    not(feature = "bot"),
    allow(dead_code, unused_imports, reason = "only the bot ranks moves")
)]
mod ai;
#[cfg(feature = "bot")]
mod app;
mod cli;
#[cfg(feature = "bot")]
mod clock;
mod commentary;
#[cfg(feature = "bot")]
mod discord;
#[cfg_attr(
    not(feature = "bot"),
    allow(dead_code, unused_imports, reason = "most texts are the bot's")
)]
mod i18n;
#[cfg(feature = "bot")]
mod ids;
#[cfg(feature = "bot")]
mod league;
#[cfg(feature = "bot")]
mod metrics;
#[cfg_attr(
    not(feature = "bot"),
    allow(dead_code, unused_imports, reason = "only the bot sets puzzles")
)]
mod puzzle;
#[cfg(feature = "bot")]
mod rating;
#[cfg(feature = "bot")]
mod reasons;
#[cfg(feature = "bot")]
mod render;
#[cfg(feature = "bot")]
mod sandbox;
#[cfg_attr(
    not(feature = "bot"),
    allow(dead_code, reason = "only the bot has a token")
)]
mod secret;
#[cfg(feature = "bot")]
mod service;
#[cfg(feature = "bot")]
mod settings;
#[cfg(feature = "bot")]
mod store;
#[cfg(feature = "bot")]
mod threats;

pub use cli::main;

/// What this package's own tests and benchmarks need. It is internal: any release may change it.
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod internal {
    pub use crate::clock::Clock;
    pub use crate::discord::GatewayWaits;
    pub use crate::i18n::{Locale, Named};
    pub use crate::render::{Scene, board_pictures, board_svgs};

    /// The ids of the decisions that the expansions add.
    pub const CHOICES: &[&str] = <crate::rules::Choice as strum::VariantNames>::VARIANTS;

    pub mod sandbox {
        pub use crate::sandbox::*;
    }

    pub mod app {
        pub use crate::app::*;
    }

    pub mod service {
        pub use crate::ids::*;
        pub use crate::rating::Metric;
        pub use crate::service::*;
        pub use crate::store::Database;
    }
}
