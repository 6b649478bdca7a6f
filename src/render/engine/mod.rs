//! From a list of figures to an indexed PNG.
//!
//! Each distinct figure is rasterised once, into a sprite that is already in the palette's indices.
//! A picture is then little more than row copies, and one byte a pixel to compress.

mod afresh;
mod art;
#[cfg(test)]
mod audit;
mod canvas;
mod drawing;
mod figure;
mod font;
mod geometry;
mod palette;
mod sprite;
mod text;

pub use drawing::{Drawing, Pen};
pub use font::Face;
pub use geometry::{Area, Point};
pub use text::Text;
