//! The bundled fonts: which letters they have, how wide a line is, and its outline.

use std::sync::{Arc, LazyLock};

use harfrust::{Buffer, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use quick_cache::sync::Cache;
use resvg::tiny_skia::{Path, PathBuilder};
use skrifa::font::glyph::outline::DrawOptions;
use skrifa::{DrawMemory, Font, GlyphId, PathSink};
use unicode_bidi::ParagraphBidiInfo;

const CACHED_LINES: usize = 4096;

/// The font that a text asks for. Hebrew and Arabic letters come from fonts of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Serif,
}

struct LoadedFont {
    font: Font,
    script: Script,
    /// Planning takes longer than shaping a short line, so it is done once for each direction.
    left_to_right: ShapePlan,
    right_to_left: ShapePlan,
}

/// A shaped line, measured in ems.
#[derive(Default)]
struct Line {
    glyphs: Vec<Glyph>,
    width: f32,
}

struct Glyph {
    font: &'static Font,
    id: GlyphId,
    left: f32,
    rise: f32,
}

macro_rules! bundled_font {
    ($file:literal, $script:ident) => {
        LoadedFont::new(
            include_bytes!(concat!("../../../assets/fonts/", $file)),
            Script::$script,
        )
    };
}

/// In the order of [`Face`].
static FACES: LazyLock<[LoadedFont; 3]> = LazyLock::new(|| {
    [
        bundled_font!("RobotoCondensed-Regular.ttf", LATIN),
        bundled_font!("RobotoCondensed-Bold.ttf", LATIN),
        bundled_font!("Vollkorn-Bold.ttf", LATIN),
    ]
});

static FALLBACKS: LazyLock<[LoadedFont; 2]> = LazyLock::new(|| {
    [
        bundled_font!("NotoSansHebrew-Bold.ttf", HEBREW),
        bundled_font!("NotoSansArabic-Bold.ttf", ARABIC),
    ]
});

type Lines = Cache<(Face, String), Arc<Line>>;
static LINES: LazyLock<Lines> = LazyLock::new(|| Cache::new(CACHED_LINES));

impl Face {
    /// The height of a capital letter, in ems.
    pub(super) fn cap_height(self) -> f32 {
        match self {
            Face::Regular | Face::Bold => 0.711,
            Face::Serif => 0.676,
        }
    }

    pub fn has(self, letter: char) -> bool {
        self.font_for(letter).has(letter)
    }

    /// In ems.
    pub(super) fn width(self, text: &str) -> f32 {
        self.line(text).width
    }

    /// The letters at that size, starting on the baseline at the origin. None, if all are blank.
    pub(super) fn outline(self, text: &str, size: f32) -> Option<Path> {
        let mut path = PathBuilder::new();
        for glyph in &self.line(text).glyphs {
            let mut tracer = Tracer {
                path: &mut path,
                scale: size / f32::from(glyph.font.units_per_em()),
                origin: (glyph.left * size, -glyph.rise * size),
            };
            if let Some(outline) = glyph.font.outline_glyphs().get(glyph.id) {
                let options = DrawOptions::default();
                outline
                    .draw(&options, DrawMemory::Scratch, &mut tracer)
                    .ok()?;
            }
        }
        path.finish()
    }

    fn font_for(self, letter: char) -> &'static LoadedFont {
        let own = &FACES[self as usize];
        if own.has(letter) {
            return own;
        }
        let fallback = FALLBACKS.iter().find(|font| font.has(letter));
        fallback.unwrap_or(own)
    }

    fn line(self, text: &str) -> Arc<Line> {
        let key = (self, text.to_owned());
        LINES.get(&key).unwrap_or_else(|| {
            let line = Arc::new(self.shape(text).unwrap_or_default());
            LINES.insert(key, Arc::clone(&line));
            line
        })
    }

    /// Splits the text where its direction or font changes, and shapes the parts from left to right.
    fn shape(self, text: &str) -> Option<Line> {
        let mut line = Line::default();
        if text.is_empty() {
            return Some(line);
        }
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let is_right_to_left = levels[run.start].is_rtl();
            let letters: Vec<char> = text[run].chars().collect();
            let same_font =
                |&one: &char, &next: &char| std::ptr::eq(self.font_for(one), self.font_for(next));
            let mut parts: Vec<&[char]> = letters.chunk_by(same_font).collect();
            if is_right_to_left {
                parts.reverse();
            }
            for part in parts {
                let font = self.font_for(part[0]);
                font.append(&String::from_iter(part), is_right_to_left, &mut line)?;
            }
        }
        Some(line)
    }
}

impl LoadedFont {
    fn new(file: &'static [u8], script: Script) -> LoadedFont {
        let font = Font::new(file, 0).expect("the bundled fonts are valid");
        // The serif font's usual digits are old-style, and its 1 looks like an I.
        let lining_digits = [Feature::new(Tag::new(b"lnum"), 1, ..)];
        let plan = |direction| ShapePlan::new(&font, direction, Some(script), None, &lining_digits);
        LoadedFont {
            left_to_right: plan(Direction::LeftToRight),
            right_to_left: plan(Direction::RightToLeft),
            font,
            script,
        }
    }

    fn has(&self, letter: char) -> bool {
        let glyph = self.font.charmap().map_unicode(letter);
        glyph.is_some_and(|glyph| glyph != GlyphId::NOTDEF)
    }

    /// Shapes a text of one direction, and adds it at the right end of the line.
    fn append(&'static self, text: &str, is_right_to_left: bool, line: &mut Line) -> Option<()> {
        let (direction, plan) = if is_right_to_left {
            (Direction::RightToLeft, &self.right_to_left)
        } else {
            (Direction::LeftToRight, &self.left_to_right)
        };
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.set_script(Some(self.script));
        let options = ShapeOptions::new().plan(Some(plan));
        harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, options).ok()?;

        let ems = |units: i32| units as f32 / f32::from(self.font.units_per_em());
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            line.glyphs.push(Glyph {
                font: &self.font,
                id: GlyphId::new(info.glyph_id),
                left: line.width + ems(position.x_offset),
                rise: ems(position.y_offset),
            });
            line.width += ems(position.x_advance);
        }
        Some(())
    }
}

/// Adds a glyph to a path, turning font units, which point up, into pixels, which point down.
struct Tracer<'a> {
    path: &'a mut PathBuilder,
    scale: f32,
    origin: (f32, f32),
}

impl Tracer<'_> {
    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        let (left, baseline) = self.origin;
        (left + x * self.scale, baseline - y * self.scale)
    }
}

impl PathSink for Tracer<'_> {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn glyphs(text: &str) -> Vec<GlyphId> {
        let line = Face::Bold.line(text);
        line.glyphs.iter().map(|glyph| glyph.id).collect()
    }

    #[test]
    fn hebrew_runs_leftwards_and_its_digits_rightwards() {
        let from_the_left = ["1", "2", " ", "ן", "ד"].map(glyphs).concat();
        assert_eq!(glyphs("דן 12"), from_the_left);
    }

    #[test]
    fn arabic_letters_are_joined() {
        let apart = ["د", "م", "ح", "م"].map(glyphs).concat();
        assert!(glyphs("محمد").iter().all(|glyph| !apart.contains(glyph)));
    }
}
