//! Pictures: the board, a single component and a chart, each as the bytes of a PNG.
//!
//! The modules here lay out shapes, symbols and texts on a [`engine::Drawing`], and [`engine`] turns
//! that into pixels. Every function is synchronous and may be called from any thread.

mod board;
mod card;
mod chart;
mod component;
mod engine;
mod icon;
mod league;
mod legend;
mod name;
mod plaque;
mod sheet;
mod signs;
mod size;
#[cfg(test)]
mod tests;
mod theme;
mod tile;
mod token;
mod wonder;

pub use board::{
    BoardPart, BoardPicture, EarlyEnd, Mark, MarkKind, Scene, board, board_pictures, board_svgs,
    decision_picture, marked_pictures,
};
pub use chart::{Chart, ChartLabel, ChartPoint, ChartScale, chart};
pub use component::{Component, component, components};
pub use icon::Icon;
pub use league::{
    Bracket, BracketRound, BracketSide, CrossCell, CrossRow, CrossTable, LeaguePicture,
    MOST_BRACKET_MATCHES, MOST_BRACKET_ROUNDS, MOST_TABLE_ROWS, RowMark, StandingsRow,
    StandingsTable, league_picture,
};
pub use legend::{Legend, legend};
pub use name::drawable_names;
