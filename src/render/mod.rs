//! Pictures: the board, a single component and a chart, each as the bytes of a PNG.
//!
//! The modules here lay out shapes, symbols and texts on a [`engine::Drawing`]; [`engine`] turns
//! that into pixels. Every function is synchronous and may be called from any thread.

mod board;
mod card;
mod chart;
mod component;
mod engine;
#[allow(dead_code, reason = "nothing uploads the icons yet")]
mod icon;
mod name;
mod signs;
#[cfg(test)]
mod tests;
mod theme;
mod token;
mod wonder;

pub use board::{EarlyEnd, Scene, board, board_afresh};
pub use chart::{Chart, ChartLabel, ChartPoint, ChartScale, chart};
pub use component::{Component, component};
#[allow(unused_imports, reason = "nothing uploads the icons yet")]
pub use icon::Icon;
pub use name::drawable_name;
