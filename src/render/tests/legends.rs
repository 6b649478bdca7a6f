//! The pictures of `/rules`.

use strum::VariantArray;

use super::*;
use crate::render::legend::{Legend, lay_out};
use crate::render::size::MAX_HEIGHT;

#[test]
fn every_legend_fits_in_every_language() {
    for &legend in Legend::VARIANTS {
        for locale in Locale::all() {
            let drawing = lay_out(legend, locale);
            assert!(drawing.size().1 <= MAX_HEIGHT, "{legend:?}");
            assert_all_flawless(&[drawing], (legend, locale));
        }
    }
}
