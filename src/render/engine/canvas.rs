//! A picture of one byte a pixel, and its encoding as a PNG.

use zlib_rs::{DeflateConfig, ReturnCode};

use super::Point;
use super::palette::PALETTE;
use super::sprite::Sprite;
use crate::render::theme::Rgb;

/// Differences between palette indices mean nothing, so every PNG filter makes the file larger.
const NO_FILTER: u8 = 0;

/// Its bytes are a PNG's scanlines: each row is the type of its filter, and then its pixels.
pub struct Canvas {
    width: i32,
    height: i32,
    scanlines: Vec<u8>,
}

impl Canvas {
    pub fn new((width, height): Point, ground: Rgb) -> Canvas {
        let mut row = vec![PALETTE.nearest(ground); 1 + width as usize];
        row[0] = NO_FILTER;
        Canvas {
            width,
            height,
            scanlines: row.repeat(height as usize),
        }
    }

    /// Whatever falls outside the canvas is left out.
    pub fn stamp(&mut self, sprite: &Sprite, (left, top): Point) {
        let (width, height) = (self.width, self.height);
        let scanlines = &mut self.scanlines[..];
        let mut indices = &sprite.indices[..];
        for run in &sprite.runs {
            let (source, rest) = indices.split_at(run.len as usize);
            indices = rest;
            let (x, y) = (left + run.x as i32, top + run.y as i32);
            let (start, end) = (x.max(0), (x + run.len as i32).min(width));
            if y >= 0 && y < height && start < end {
                let visible = &source[(start - x) as usize..(end - x) as usize];
                let at = offset(width, start, y);
                scanlines[at..at + visible.len()].copy_from_slice(visible);
            }
        }
        let palette = &*PALETTE;
        for edge in &sprite.edges {
            let (x, y) = (left + edge.x as i32, top + edge.y as i32);
            if x >= 0 && x < width && y >= 0 && y < height {
                let pixel = &mut scanlines[offset(width, x, y)];
                *pixel = palette.blend(edge.index, *pixel, edge.opacity);
            }
        }
    }

    /// Compresses with zlib-rs, which is about three times as quick as what `png` would use.
    pub fn png(&self) -> anyhow::Result<Vec<u8>> {
        let scanlines = &self.scanlines;
        let mut room = vec![0; zlib_rs::compress_bound(scanlines.len())];
        let (compressed, status) = zlib_rs::compress_slice(&mut room, scanlines, deflate_config());
        anyhow::ensure!(status == ReturnCode::Ok, "cannot compress: {status:?}");

        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.bytes());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, compressed)?;
        writer.finish()?;
        Ok(bytes)
    }

    #[cfg(test)]
    pub fn pixel(&self, (x, y): Point) -> Option<u8> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| self.scanlines[offset(self.width, x, y)])
    }
}

fn offset(width: i32, x: i32, y: i32) -> usize {
    (y * (width + 1) + 1 + x) as usize
}

fn deflate_config() -> DeflateConfig {
    DeflateConfig {
        // The quickest level that keeps the fullest board well under 100 KiB.
        level: 5,
        // Smaller blocks let the codes follow the colours from band to band.
        mem_level: 6,
        ..DeflateConfig::default()
    }
}
