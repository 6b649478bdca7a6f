//! A picture of one byte a pixel, and its encoding as a PNG.

use png::{ColorType, DeflateCompression, Encoder, Filter};

use super::Point;
use super::palette::PALETTE;
use super::sprite::Sprite;
use crate::render::theme::Rgb;

/// What the encoding of a PNG should favour.
#[derive(Clone, Copy)]
pub enum Compression {
    Quick,
    /// About a fifth smaller, in more than twice the time.
    Small,
}

pub struct Canvas {
    width: i32,
    height: i32,
    /// Indices into the palette, row by row.
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn new((width, height): Point, background: Rgb) -> Canvas {
        Canvas {
            width,
            height,
            pixels: vec![PALETTE.nearest(background); (width * height) as usize],
        }
    }

    /// Whatever falls outside the canvas is left out.
    pub fn stamp(&mut self, sprite: &Sprite, (left, top): Point) {
        let (width, height) = (self.width, self.height);
        let pixels = &mut self.pixels[..];
        let mut indices = &sprite.indices[..];
        for run in &sprite.runs {
            let (source, rest) = indices.split_at(run.len as usize);
            indices = rest;
            let (x, y) = (left + run.x as i32, top + run.y as i32);
            let (start, end) = (x.max(0), (x + run.len as i32).min(width));
            if y >= 0 && y < height && start < end {
                let visible = &source[(start - x) as usize..(end - x) as usize];
                let at = offset(width, start, y);
                pixels[at..at + visible.len()].copy_from_slice(visible);
            }
        }
        let palette = &*PALETTE;
        for edge in &sprite.edges {
            let (x, y) = (left + edge.x as i32, top + edge.y as i32);
            if x >= 0 && x < width && y >= 0 && y < height {
                let pixel = &mut pixels[offset(width, x, y)];
                *pixel = palette.blend(edge.index, *pixel, edge.opacity);
            }
        }
    }

    /// Adds the rows of an equally wide canvas at the bottom.
    pub fn append(&mut self, below: &Canvas) {
        assert_eq!(self.width, below.width);
        self.height += below.height;
        self.pixels.extend(&below.pixels);
    }

    pub fn png(&self, compression: Compression) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(PALETTE.bytes());
        // Filters store differences between pixels. Those of palette indices compress worse.
        encoder.set_filter(Filter::NoFilter);
        encoder.set_deflate_compression(DeflateCompression::Level(match compression {
            Compression::Quick => 2,
            Compression::Small => 6,
        }));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }

    #[cfg(test)]
    pub fn pixel(&self, (x, y): Point) -> Option<u8> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| self.pixels[offset(self.width, x, y)])
    }
}

fn offset(width: i32, x: i32, y: i32) -> usize {
    (y * width + x) as usize
}
