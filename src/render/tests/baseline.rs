//! The ordinary way to a PNG, for the tests and the benchmark to compare with: resvg parses, draws
//! and encodes a whole SVG document.

use anyhow::Context;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver, Options, Resolvers, Tree};

/// Each font under the name that the documents give it.
const FONTS: [(&str, &[u8]); 3] = [
    (
        "Regular",
        include_bytes!("../../../assets/fonts/RobotoCondensed-Regular.ttf"),
    ),
    (
        "Bold",
        include_bytes!("../../../assets/fonts/RobotoCondensed-Bold.ttf"),
    ),
    (
        "Serif",
        include_bytes!("../../../assets/fonts/Vollkorn-Bold.ttf"),
    ),
];

pub fn png_by_resvg(svg: &str) -> anyhow::Result<Vec<u8>> {
    let resolvers = Resolvers {
        font: &BundledFonts,
        ..Resolvers::default()
    };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers)?;
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).context("an empty picture")?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap.encode_png()?)
}

struct BundledFonts;

impl FontResolver for BundledFonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let is_wanted = |name: &str| font.families().contains(&FontFamily::Named(name.into()));
        let index = FONTS.iter().position(|(name, _)| is_wanted(name))?;
        Some(FontKey(index as u64))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        Some(FontData::new(FONTS.get(key as usize)?.1, 0))
    }
}
