//! A whole drawing as one SVG document.
//!
//! The bot does not use it. The benchmark and the tests have resvg draw it, to compare the sprites'
//! speed and colours with those of an ordinary renderer.

use std::collections::BTreeSet;

use super::art;
use super::drawing::Drawing;
use super::figure::Figure;

impl Drawing {
    pub fn svg(&self) -> anyhow::Result<String> {
        let (mut symbols, mut body) = (BTreeSet::new(), String::new());
        for ((x, y), figure) in &self.figures {
            if let Figure::Symbol { id, .. } = figure {
                symbols.insert(art::symbol(id)?);
            }
            let element = figure.element();
            body += &format!(r#"<g transform="translate({x} {y})">{element}</g>"#);
        }
        let symbols: String = symbols.into_iter().collect();
        let ((width, height), background) = (self.size, self.background);
        let size = format!(r#"width="{width}" height="{height}""#);
        Ok(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>{symbols}<rect {size} fill="{background}"/>{body}</svg>"#
        ))
    }
}
