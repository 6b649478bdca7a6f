//! The things that can be drawn, and their true-colour pixels.

use std::borrow::Cow;

use anyhow::Context;
use resvg::tiny_skia::{FillRule, Paint, Pixmap, Rect, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::{Point, Text, art};
use crate::render::theme::Rgb;

/// Something to draw, wherever it is put. Equal figures share one sprite.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    /// A rectangle with a radius for its upper corners and one for its lower.
    Box {
        size: Point,
        radii: (i32, i32),
        style: Style,
    },
    /// SVG path data.
    Path { data: String, style: Style },
    /// A symbol of the art; `tint` is its `currentColor`.
    Symbol {
        id: Cow<'static, str>,
        size: Point,
        tint: Rgb,
    },
    /// Its origin is the start of its baseline.
    Text(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Fill(Rgb),
    /// A line of that width.
    Stroke(Rgb, i32),
    Dashes(Rgb),
}

/// A figure's pixels, and where their corner lies from the figure's origin.
pub struct Raster {
    pub pixmap: Pixmap,
    pub corner: Point,
}

impl Figure {
    pub fn rasterise(&self, zoom: i32) -> anyhow::Result<Raster> {
        match self {
            Figure::Box { .. } | Figure::Path { .. } => rasterise_svg(&self.element(), zoom),
            Figure::Symbol { id, .. } => {
                rasterise_svg(&[art::symbol(id)?, &self.element()].concat(), zoom)
            }
            Figure::Text(text) => rasterise_text(text, zoom),
        }
    }

    /// The figure as SVG.
    pub fn element(&self) -> String {
        match self {
            Figure::Box { size, radii, style } => style.applied_to(&box_path(*size, *radii)),
            Figure::Path { data, style } => style.applied_to(data),
            Figure::Symbol { id, size, tint } => {
                let (width, height) = size;
                format!(r##"<use href="#{id}" width="{width}" height="{height}" color="{tint}"/>"##)
            }
            Figure::Text(text) => {
                let Text {
                    face, size, colour, ..
                } = text;
                let content = text
                    .content
                    .replace('&', "&amp;")
                    .replace('<', "&lt;")
                    .replace('>', "&gt;");
                format!(
                    r#"<text font-family="{face:?}" font-size="{size}" fill="{colour}">{content}</text>"#
                )
            }
        }
    }
}

impl Style {
    fn applied_to(self, path: &str) -> String {
        let paint = match self {
            Style::Fill(colour) => format!(r#"fill="{colour}""#),
            Style::Stroke(colour, width) => format!(
                r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round""#
            ),
            Style::Dashes(colour) => {
                format!(r#"fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="7 6""#)
            }
        };
        format!(r#"<path d="{path}" {paint}/>"#)
    }
}

fn box_path((width, height): Point, (upper, lower): (i32, i32)) -> String {
    let corner = |radius: i32, x: i32, y: i32| format!("A{radius} {radius} 0 0 1 {x} {y}");
    format!(
        "M0 {upper}{}H{}{}V{}{}H{lower}{}z",
        corner(upper, upper, 0),
        width - upper,
        corner(upper, width, upper),
        height - lower,
        corner(lower, width - lower, height),
        corner(lower, 0, height - lower),
    )
}

/// Only our own art and numbers reach this parser: text never becomes markup.
fn rasterise_svg(elements: &str, zoom: i32) -> anyhow::Result<Raster> {
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">{elements}</svg>"#);
    let tree = Tree::from_str(&svg, &Options::default(), &Resolvers::default())?;
    let Some(bounds) = tree.root().abs_stroke_bounding_box() else {
        return Raster::empty();
    };
    let (mut raster, transform) = Raster::blank(bounds, zoom)?;
    resvg::render(&tree, transform, &mut raster.pixmap.as_mut());
    Ok(raster)
}

fn rasterise_text(text: &Text, zoom: i32) -> anyhow::Result<Raster> {
    let Some(outline) = text.face.outline(&text.content, (text.size * zoom) as f32) else {
        return Raster::empty();
    };
    let (mut raster, transform) = Raster::blank(outline.bounds(), 1)?;
    let [red, green, blue] = text.colour.channels();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    raster
        .pixmap
        .fill_path(&outline, &paint, FillRule::Winding, transform, None);
    Ok(raster)
}

impl Raster {
    fn empty() -> anyhow::Result<Raster> {
        Ok(Raster {
            pixmap: Pixmap::new(1, 1).context("no room for a pixel")?,
            corner: (0, 0),
        })
    }

    /// Room for those bounds, and the transform that puts them in it.
    fn blank(bounds: Rect, zoom: i32) -> anyhow::Result<(Raster, Transform)> {
        let zoom = zoom as f32;
        let [left, top] = [bounds.left(), bounds.top()].map(|edge| (edge * zoom).floor() - 1.0);
        let [right, bottom] =
            [bounds.right(), bounds.bottom()].map(|edge| (edge * zoom).ceil() + 1.0);
        let pixmap = Pixmap::new((right - left) as u32, (bottom - top) as u32)
            .with_context(|| format!("cannot draw a figure with the bounds {bounds:?}"))?;
        let corner = (left as i32, top as i32);
        let transform = Transform::from_row(zoom, 0.0, 0.0, zoom, -left, -top);
        Ok((Raster { pixmap, corner }, transform))
    }
}
