//! The icons meet Discord's rules for emoji.

use std::collections::HashSet;
use std::io::Cursor;

use regex::Regex;

use crate::render::Icon;
use crate::rules::{Card, Symbol};

#[test]
fn each_icon_has_a_valid_name_and_a_picture_of_its_own() {
    let valid = Regex::new("^[a-z_]{2,32}$").unwrap();
    let (mut names, mut pictures) = (HashSet::new(), HashSet::new());
    for icon in Icon::all() {
        assert!(valid.is_match(&icon.name()), "{icon:?}");
        assert!(names.insert(icon.name()), "{icon:?}");
        assert!(pictures.insert(icon.png().unwrap()), "{icon:?}");
    }
    assert_eq!(names.len(), 5 + 3 + 7 + 17 + 10 + 5 + 3 + 4);
    assert_eq!(Icon::Chain(Card::Baths).name(), "chain_baths");
    assert_eq!(
        Icon::Science(Symbol::PlumbLine).name(),
        "science_plumb_line"
    );
}

#[test]
fn an_icon_is_a_square_with_a_transparent_background() {
    for icon in Icon::all() {
        let png = icon.png().unwrap();
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        assert_eq!((frame.width, frame.height), (128, 128));
        assert_eq!(frame.color_type, png::ColorType::Rgba);
        assert_eq!(pixels[3], 0, "the corner of {icon:?}");
        let opaque = pixels.chunks(4).filter(|pixel| pixel[3] == 255).count();
        assert!(opaque > 128 * 128 / 4, "{icon:?} has {opaque} pixels");
    }
}
