//! Adds shapes, symbols and texts to a drawing.

use std::borrow::Cow;

use super::figure::{Figure, Style};
use super::geometry::{Area, Point};
use super::text::Text;
use crate::render::theme::{INK, Rgb};

/// Adds figures to a drawing, measuring from an origin of its own.
pub struct Pen<'a> {
    figures: &'a mut Vec<(Point, Figure)>,
    origin: Point,
}

impl Pen<'_> {
    pub(super) fn new(figures: &mut Vec<(Point, Figure)>) -> Pen<'_> {
        let origin = (0, 0);
        Pen { figures, origin }
    }

    /// A pen whose origin is at that point.
    pub fn at(&mut self, point: Point) -> Pen<'_> {
        Pen {
            origin: self.absolute(point),
            figures: self.figures,
        }
    }

    pub fn fill(&mut self, area: Area, radius: i32, colour: Rgb) {
        self.rectangle(area, (radius, radius), Style::Fill(colour));
    }

    /// Fills an area of which only the upper corners are round.
    pub fn fill_top(&mut self, area: Area, radius: i32, colour: Rgb) {
        self.rectangle(area, (radius, 0), Style::Fill(colour));
    }

    /// A line of that width, centred on the area's edge.
    pub fn frame(&mut self, area: Area, radius: i32, colour: Rgb, width: i32) {
        self.rectangle(area, (radius, radius), Style::Stroke(colour, width));
    }

    pub fn dashed_frame(&mut self, area: Area, radius: i32, colour: Rgb) {
        self.rectangle(area, (radius, radius), Style::Dashes(colour));
    }

    pub fn disc(&mut self, centre: Point, radius: i32, colour: Rgb) {
        self.fill(Area::around(centre, 2 * radius, 2 * radius), radius, colour);
    }

    /// A disc with a rim, two units wide, of another colour.
    pub fn rimmed_disc(&mut self, centre: Point, radius: i32, colour: Rgb, rim: Rgb) {
        self.disc(centre, radius, rim);
        self.disc(centre, radius - 2, colour);
    }

    pub fn line(&mut self, points: &[(f32, f32)], colour: Rgb, width: i32) {
        self.path(points, Style::Stroke(colour, width));
    }

    pub fn dashed_line(&mut self, points: &[(f32, f32)], colour: Rgb) {
        self.path(points, Style::Dashes(colour));
    }

    pub fn polygon(&mut self, points: &[(f32, f32)], colour: Rgb) {
        self.path(points, Style::Fill(colour));
    }

    /// A square symbol that has its own colours.
    pub fn icon(&mut self, id: impl Into<Cow<'static, str>>, centre: Point, size: i32) {
        self.tinted(id, centre, size, INK);
    }

    /// A square symbol in that colour.
    pub fn tinted(&mut self, id: impl Into<Cow<'static, str>>, at: Point, size: i32, tint: Rgb) {
        self.symbol(id, Area::around(at, size, size), tint);
    }

    pub fn symbol(&mut self, id: impl Into<Cow<'static, str>>, area: Area, tint: Rgb) {
        let (id, size) = (id.into(), (area.width, area.height));
        self.add(area.corner(), Figure::Symbol { id, size, tint });
    }

    /// Writes rightwards from a point, which is level with the middle of a capital letter.
    pub fn write(&mut self, text: Text, (x, y): Point) {
        let drop = text.face.cap_height() * text.size as f32 / 2.0;
        self.add((x, y + drop.round() as i32), Figure::Text(text));
    }

    pub fn write_centred(&mut self, text: Text, (x, y): Point) {
        let left = x - text.width() / 2;
        self.write(text, (left, y));
    }

    pub fn write_ending_at(&mut self, text: Text, (x, y): Point) {
        let left = x - text.width();
        self.write(text, (left, y));
    }

    /// Writes as many lines as the area has room for, from its left edge and around its middle.
    pub fn paragraph(&mut self, text: &Text, area: Area) {
        for (line, y) in lines_in(text, area) {
            self.write(line, (area.x, y));
        }
    }

    pub fn centred_paragraph(&mut self, text: &Text, area: Area) {
        for (line, y) in lines_in(text, area) {
            self.write_centred(line, (area.centre().0, y));
        }
    }

    fn rectangle(&mut self, area: Area, radii: (i32, i32), style: Style) {
        let size = (area.width, area.height);
        self.add(area.corner(), Figure::Box { size, radii, style });
    }

    fn path(&mut self, points: &[(f32, f32)], style: Style) {
        let pairs: Vec<String> = points
            .iter()
            .map(|(x, y)| format!("{x:.1} {y:.1}"))
            .collect();
        let data = format!("M{}", pairs.join(" "));
        self.add((0, 0), Figure::Path { data, style });
    }

    fn add(&mut self, place: Point, figure: Figure) {
        self.figures.push((self.absolute(place), figure));
    }

    fn absolute(&self, (x, y): Point) -> Point {
        (self.origin.0 + x, self.origin.1 + y)
    }
}

/// Each line with the height of its middle.
fn lines_in(text: &Text, area: Area) -> impl Iterator<Item = (Text, i32)> + use<> {
    let lines = text.wrapped(area.width, area.height);
    let pitch = lines.iter().map(Text::line_height).max().unwrap_or(0);
    let first = area.centre().1 - pitch * (lines.len() as i32 - 1) / 2;
    lines
        .into_iter()
        .zip(0..)
        .map(move |(line, row)| (line, first + row * pitch))
}
