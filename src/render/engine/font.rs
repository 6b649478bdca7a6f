//! The bundled fonts: which letters they have, how wide a line is, and its outline.

use std::sync::{Arc, LazyLock};

use harfrust::{Buffer, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use quick_cache::sync::Cache;
use resvg::tiny_skia::{Path, PathBuilder};
use skrifa::font::glyph::outline::DrawOptions;
use skrifa::{DrawMemory, Font, GlyphId, PathSink};

const CACHED_LINES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Serif,
}

struct Loaded {
    font: Font,
    plan: ShapePlan,
}

/// A shaped line, measured in ems.
#[derive(Default)]
struct Line {
    glyphs: Vec<(GlyphId, f32)>,
    width: f32,
}

static FONTS: LazyLock<[Loaded; 3]> = LazyLock::new(|| {
    Face::ALL.map(|face| {
        let font = Font::new(face.file(), 0).expect("the bundled fonts are valid");
        let plan = ShapePlan::new(
            &font,
            Direction::LeftToRight,
            Some(Script::LATIN),
            None,
            &[],
        );
        Loaded { font, plan }
    })
});

type Lines = Cache<(Face, String), Arc<Line>>;
static LINES: LazyLock<Lines> = LazyLock::new(|| Cache::new(CACHED_LINES));

impl Face {
    pub(super) const ALL: [Face; 3] = [Face::Regular, Face::Bold, Face::Serif];

    pub(super) fn file(self) -> &'static [u8] {
        match self {
            Face::Regular => include_bytes!("../../../assets/fonts/RobotoCondensed-Regular.ttf"),
            Face::Bold => include_bytes!("../../../assets/fonts/RobotoCondensed-Bold.ttf"),
            Face::Serif => include_bytes!("../../../assets/fonts/Vollkorn-Bold.ttf"),
        }
    }

    /// The height of a capital letter, in ems.
    pub(super) fn cap_height(self) -> f32 {
        match self {
            Face::Regular | Face::Bold => 0.711,
            Face::Serif => 0.676,
        }
    }

    pub fn has(self, letter: char) -> bool {
        let glyph = FONTS[self as usize].font.charmap().map_unicode(letter);
        glyph.is_some_and(|glyph| glyph != GlyphId::NOTDEF)
    }

    /// In ems.
    pub(super) fn width(self, text: &str) -> f32 {
        self.line(text).width
    }

    /// The letters at that size, starting on the baseline at the origin. None, if all are blank.
    pub(super) fn outline(self, text: &str, size: f32) -> Option<Path> {
        let font = &FONTS[self as usize].font;
        let outlines = font.outline_glyphs();
        let mut tracer = Tracer {
            path: PathBuilder::new(),
            scale: size / f32::from(font.units_per_em()),
            left: 0.0,
        };
        for &(glyph, left) in &self.line(text).glyphs {
            tracer.left = left * size;
            if let Some(outline) = outlines.get(glyph) {
                let options = DrawOptions::default();
                outline
                    .draw(&options, DrawMemory::Scratch, &mut tracer)
                    .ok()?;
            }
        }
        tracer.path.finish()
    }

    fn line(self, text: &str) -> Arc<Line> {
        let key = (self, text.to_owned());
        LINES.get(&key).unwrap_or_else(|| {
            let line = Arc::new(self.shape(text).unwrap_or_default());
            LINES.insert(key, Arc::clone(&line));
            line
        })
    }

    fn shape(self, text: &str) -> Option<Line> {
        let Loaded { font, plan } = &FONTS[self as usize];
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(Direction::LeftToRight);
        buffer.set_script(Some(Script::LATIN));
        let options = ShapeOptions::new().plan(Some(plan));
        harfrust::shape(&ShaperFont::new(font), &mut buffer, options).ok()?;

        let ems = |units: i32| units as f32 / f32::from(font.units_per_em());
        let mut line = Line::default();
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let left = line.width + ems(position.x_offset);
            line.glyphs.push((GlyphId::new(info.glyph_id), left));
            line.width += ems(position.x_advance);
        }
        Some(line)
    }
}

/// Gathers glyphs into one path, turning font units, which point up, into pixels.
struct Tracer {
    path: PathBuilder,
    scale: f32,
    left: f32,
}

impl Tracer {
    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        (self.left + x * self.scale, -y * self.scale)
    }
}

impl PathSink for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2)) = (self.place(x1, y1), self.place(x2, y2));
        let (x, y) = self.place(x, y);
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
