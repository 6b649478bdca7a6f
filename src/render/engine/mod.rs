//! Turns a list of figures into a PNG with a palette.
//!
//! Each distinct figure is rasterised once and cached as a sprite, whose pixels are indices into
//! the one palette. Drawing a picture is then mostly copying rows, with one byte a pixel to compress.

mod art;
#[cfg(test)]
mod audit;
mod canvas;
mod drawing;
mod figure;
mod font;
mod geometry;
mod palette;
mod pen;
mod sprite;
mod svg;
mod text;

pub use drawing::Drawing;
pub use font::Face;
pub use geometry::{Area, Point};
pub use pen::Pen;
pub use text::Text;
