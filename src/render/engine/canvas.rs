//! A picture of one byte a pixel, and its encoding as a PNG.

use super::Point;
use super::palette::PALETTE;
use super::sprite::Sprite;
use crate::render::theme::Rgb;

pub struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn new((width, height): Point, ground: Rgb) -> Canvas {
        Canvas {
            width,
            height,
            pixels: vec![PALETTE.nearest(ground); (width * height) as usize],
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
                pixels[(y * width + start) as usize..(y * width + end) as usize]
                    .copy_from_slice(visible);
            }
        }
        let palette = &*PALETTE;
        for edge in &sprite.edges {
            let (x, y) = (left + edge.x as i32, top + edge.y as i32);
            if x >= 0 && x < width && y >= 0 && y < height {
                let pixel = &mut pixels[(y * width + x) as usize];
                *pixel = palette.blend(edge.index, *pixel, edge.opacity);
            }
        }
    }

    pub fn png(&self) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.bytes());
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }
}
