//! Hosting games with expansions: choosing them, showing them, and storing such games.

mod choosing;
mod results;
mod storage;
