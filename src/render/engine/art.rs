//! The symbols of `assets/art/symbols.svg`.

use std::collections::HashMap;
use std::sync::LazyLock;

use anyhow::Context;
use resvg::usvg::roxmltree::Document;

use crate::render::theme::Rgb;

const SOURCE: &str = include_str!("../../../assets/art/symbols.svg");

static SYMBOLS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let document = Document::parse(SOURCE).expect("the bundled art is well formed");
    let symbols = document.descendants();
    symbols
        .filter_map(|node| Some((node.attribute("id")?.to_owned(), &SOURCE[node.range()])))
        .collect()
});

/// The `<symbol>` element with that id.
pub fn symbol(id: &str) -> anyhow::Result<&'static str> {
    let symbol = SYMBOLS.get(id).copied();
    symbol.with_context(|| format!("the art has no symbol {id}"))
}

/// Every colour that the art names, with repeats.
pub fn colours() -> impl Iterator<Item = Rgb> {
    let values = SOURCE.split("=\"#").skip(1);
    values.filter_map(|value| u32::from_str_radix(value.get(..6)?, 16).ok().map(Rgb))
}
