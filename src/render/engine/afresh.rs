//! The plain route to a PNG: the whole drawing as one SVG, parsed, drawn and encoded by resvg.
//!
//! It is the benchmark's baseline, and what the tests hold the quick route's colours to.

use std::collections::BTreeSet;

use anyhow::Context;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver, Options, Resolvers, Tree};

use super::figure::Figure;
use super::{Drawing, Face, art};
use crate::render::theme::GROUND;

impl Drawing {
    pub fn png_afresh(&self) -> anyhow::Result<Vec<u8>> {
        let resolvers = Resolvers {
            font: &BundledFonts,
            ..Resolvers::default()
        };
        let tree = Tree::from_str(&self.svg()?, &Options::default(), &resolvers)?;
        let (width, height) = self.in_pixels(self.size);
        let mut pixmap = Pixmap::new(width as u32, height as u32).context("an empty picture")?;
        let zoom = Transform::from_scale(self.zoom as f32, self.zoom as f32);
        resvg::render(&tree, zoom, &mut pixmap.as_mut());
        Ok(pixmap.encode_png()?)
    }

    fn svg(&self) -> anyhow::Result<String> {
        let (mut symbols, mut body) = (BTreeSet::new(), String::new());
        for ((x, y), figure) in &self.figures {
            if let Figure::Symbol { id, .. } = figure {
                symbols.insert(art::symbol(id)?);
            }
            let element = figure.element();
            body += &format!(r#"<g transform="translate({x} {y})">{element}</g>"#);
        }
        let symbols: String = symbols.into_iter().collect();
        let (width, height) = self.size;
        let size = format!(r#"width="{width}" height="{height}""#);
        Ok(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>{symbols}<rect {size} fill="{GROUND}"/>{body}</svg>"#
        ))
    }
}

struct BundledFonts;

impl FontResolver for BundledFonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let named = |face: &Face| {
            font.families()
                .contains(&FontFamily::Named(format!("{face:?}")))
        };
        let face = Face::ALL.into_iter().find(named)?;
        Some(FontKey(face as u64))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        Some(FontData::new(Face::ALL.get(key as usize)?.file(), 0))
    }
}
