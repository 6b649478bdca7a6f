//! A picture as a list of figures.

use anyhow::Context;
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::canvas::{Canvas, Compression};
use super::figure::Figure;
use super::geometry::Point;
use super::pen::Pen;
use super::sprite::Sprite;
use crate::render::theme::{BACKGROUND, Rgb};

/// Figures in the order in which they are painted.
pub struct Drawing {
    pub(super) size: Point,
    pub(super) zoom: i32,
    pub(super) background: Rgb,
    pub(super) figures: Vec<(Point, Figure)>,
}

impl Drawing {
    pub fn new(width: i32, height: i32) -> Drawing {
        Drawing {
            size: (width, height),
            zoom: 1,
            background: BACKGROUND,
            figures: Vec::new(),
        }
    }

    /// With that many pixels to each unit of length.
    pub fn zoomed(self, zoom: i32) -> Drawing {
        Drawing { zoom, ..self }
    }

    pub fn with_background(self, background: Rgb) -> Drawing {
        Drawing { background, ..self }
    }

    pub fn pen(&mut self) -> Pen<'_> {
        Pen::new(&mut self.figures)
    }

    pub fn png(&self) -> anyhow::Result<Vec<u8>> {
        self.paint()?.png(Compression::Quick)
    }

    /// The same pixels in a smaller file, which takes longer.
    pub fn small_png(&self) -> anyhow::Result<Vec<u8>> {
        self.paint()?.png(Compression::Small)
    }

    /// One PNG with drawings of the same width, each under the one before.
    pub fn stacked_png(drawings: &[Drawing]) -> anyhow::Result<Vec<u8>> {
        let (first, others) = drawings.split_first().context("nothing to draw")?;
        let mut canvas = first.paint()?;
        for drawing in others {
            canvas.append(&drawing.paint()?);
        }
        canvas.png(Compression::Small)
    }

    /// In true colour and with no background. It uses no sprites, so it suits small, rare pictures.
    pub fn transparent_png(&self) -> anyhow::Result<Vec<u8>> {
        let (width, height) = self.in_pixels(self.size);
        let mut pixmap = Pixmap::new(width as u32, height as u32).context("an empty picture")?;
        for (place, figure) in &self.figures {
            let (raster, (x, y)) = (figure.rasterise(self.zoom)?, self.in_pixels(*place));
            pixmap.draw_pixmap(
                x + raster.corner.0,
                y + raster.corner.1,
                raster.pixmap.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
        Ok(pixmap.encode_png()?)
    }

    fn paint(&self) -> anyhow::Result<Canvas> {
        let mut canvas = Canvas::new(self.in_pixels(self.size), self.background);
        for (place, figure) in &self.figures {
            canvas.stamp(&*Sprite::of(figure, self.zoom)?, self.in_pixels(*place));
        }
        Ok(canvas)
    }

    pub(super) fn in_pixels(&self, (x, y): Point) -> Point {
        (x * self.zoom, y * self.zoom)
    }
}
