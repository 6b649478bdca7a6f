//! Finds overflow and clipping in a drawing, from its pixels.

use super::canvas::Canvas;
use super::figure::Figure;
use super::sprite::Sprite;
use super::{Area, Drawing, Point, Text};
use crate::render::theme::{PANEL, WHITE};

impl Drawing {
    pub fn size(&self) -> Point {
        self.in_pixels(self.size)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.text_sizes().map(|(content, _)| content)
    }

    /// Each text with its size in pixels.
    pub fn text_sizes(&self) -> impl Iterator<Item = (&str, i32)> {
        self.figures.iter().filter_map(|(_, figure)| match figure {
            Figure::Text(text) => Some((text.content.as_str(), text.size * self.zoom)),
            _ => None,
        })
    }

    /// The id of each symbol with its height in pixels.
    pub fn symbol_sizes(&self) -> impl Iterator<Item = (&str, i32)> {
        self.figures.iter().filter_map(|(_, figure)| match figure {
            Figure::Symbol { id, size, .. } => Some((id.as_ref(), size.1 * self.zoom)),
            _ => None,
        })
    }

    /// A text must have all its letters, lie inside the picture on a single colour, and stay
    /// uncovered. One that leaves its card, or runs into a symbol or another text, does not.
    pub fn flaws(&self) -> Vec<String> {
        let mut canvas = Canvas::new(self.in_pixels(self.size), self.background);
        let (mut flaws, mut written) = (Vec::new(), Vec::new());
        for (place, figure) in &self.figures {
            let (sprite, place) = (
                Sprite::of(figure, self.zoom).unwrap(),
                self.in_pixels(*place),
            );
            let Figure::Text(text) = figure else {
                canvas.stamp(&sprite, place);
                continue;
            };
            let mut report = |flaw| flaws.push(format!("{:?} at {place:?} {flaw}", text.content));
            if !text.content.chars().all(|letter| text.face.has(letter)) {
                report("has a letter that its font lacks");
            }
            let ink = ink_of(&sprite, place);
            let backdrop = pixels(&canvas, &ink);
            if backdrop.contains(&None) {
                report("leaves the picture");
            } else if backdrop.iter().any(|pixel| *pixel != backdrop[0]) {
                report("overflows");
            }
            canvas.stamp(&sprite, place);
            written.push((text, place, pixels(&canvas, &ink), ink));
        }
        for (text, place, as_written, ink) in written {
            if pixels(&canvas, &ink) != as_written {
                flaws.push(format!("{:?} at {place:?} is covered", text.content));
            }
        }
        flaws
    }
}

fn ink_of(sprite: &Sprite, (left, top): Point) -> Vec<Point> {
    let solid = sprite
        .runs
        .iter()
        .flat_map(|run| (0..run.len as i16).map(|x| (run.x + x, run.y)));
    let edges = sprite.edges.iter().map(|edge| (edge.x, edge.y));
    let place = |(x, y)| (left + i32::from(x), top + i32::from(y));
    solid.chain(edges).map(place).collect()
}

fn pixels(canvas: &Canvas, points: &[Point]) -> Vec<Option<u8>> {
    points.iter().map(|&point| canvas.pixel(point)).collect()
}

#[test]
fn the_audit_notices_each_kind_of_flaw() {
    let mut drawing = Drawing::new(400, 200);
    let pen = &mut drawing.pen();
    pen.fill(Area::sized(40, 40), 0, PANEL);
    pen.write(Text::bold("too long", 20, WHITE), (4, 20));
    pen.write(Text::bold("outside", 20, WHITE), (380, 60));
    pen.write(Text::bold("李", 20, WHITE), (4, 100));
    pen.write(Text::bold("hidden", 20, WHITE), (4, 140));
    pen.disc((20, 140), 8, PANEL);
    pen.write(Text::bold("sound", 20, WHITE), (4, 180));
    assert_eq!(
        drawing.flaws(),
        [
            "\"too long\" at (4, 27) overflows",
            "\"outside\" at (380, 67) leaves the picture",
            "\"李\" at (4, 107) has a letter that its font lacks",
            "\"hidden\" at (4, 147) is covered",
        ]
    );
}
