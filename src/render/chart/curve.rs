//! A chart's line, the shading around it and the marks on it.

use super::axes::Axes;
use super::data::{Chart, ChartScale};
use crate::render::engine::{Pen, Point, Text};
use crate::render::name::drawable;
use crate::render::theme::{
    BACKGROUND, GOLD, GOLD_SHADE, INK, OPPONENT_SHADE, PAPER, Rgb, WARNING,
};

const MARK_RADIUS: i32 = 21;

/// The line, moved up by that many times each point's spread.
fn trace(axes: &Axes, chart: &Chart, spreads: f64) -> Vec<(f32, f32)> {
    let points = chart.points.iter();
    points
        .map(|point| (axes.x(point.x), axes.y(point.y + spreads * point.spread)))
        .collect()
}

pub fn draw_shading(pen: &mut Pen, axes: &Axes, chart: &Chart) {
    match chart.scale {
        ChartScale::Rating => draw_band(pen, axes, chart),
        ChartScale::OutOfHundred => {}
        ChartScale::Chances { .. } => draw_leads(pen, &trace(axes, chart, 0.0), axes.y(0.5)),
    }
}

fn draw_band(pen: &mut Pen, axes: &Axes, chart: &Chart) {
    let mut outline = trace(axes, chart, 1.0);
    outline.extend(trace(axes, chart, -1.0).into_iter().rev());
    match chart.points.len() {
        0 => {}
        1 => pen.line(&outline, GOLD_SHADE, 28),
        _ => pen.polygon(&outline, GOLD_SHADE),
    }
}

/// Shades the space between the line and the middle in the colour of whoever leads.
fn draw_leads(pen: &mut Pen, line: &[(f32, f32)], middle: f32) {
    let [first, .., last] = *line else {
        return;
    };
    let mut outline = vec![(first.0, middle), first];
    for (&(x0, y0), &(x1, y1)) in line.iter().zip(&line[1..]) {
        if (y0 < middle) != (y1 < middle) {
            outline.push((x0 + (x1 - x0) * (middle - y0) / (y1 - y0), middle));
        }
        outline.push((x1, y1));
    }
    outline.push((last.0, middle));
    let mut shade = |keep: fn(f32, f32) -> f32, colour: Rgb| {
        let half: Vec<_> = outline.iter().map(|&(x, y)| (x, keep(y, middle))).collect();
        pen.polygon(&half, colour);
    };
    shade(f32::min, GOLD_SHADE);
    shade(f32::max, OPPONENT_SHADE);
}

pub fn draw_line(pen: &mut Pen, axes: &Axes, chart: &Chart) {
    let colour = match chart.scale {
        ChartScale::Rating | ChartScale::OutOfHundred => GOLD,
        ChartScale::Chances { .. } => PAPER,
    };
    let line = trace(axes, chart, 0.0);
    if let Some(&(x, y)) = line.last() {
        pen.line(&line, colour, 5);
        pen.rimmed_disc((x as i32, y as i32), 10, colour, BACKGROUND);
    }
}

/// A mark that would hide an earlier one moves towards the middle, with a line back to its place.
pub fn draw_marks(pen: &mut Pen, axes: &Axes, chart: &Chart) {
    let line = trace(axes, chart, 0.0);
    let mut centres: Vec<Point> = Vec::new();
    for mark in &chart.marks {
        let distance = |point: &&(f32, f32)| (point.0 - axes.x(mark.x)).abs() as i32;
        let Some(&on_line) = line.iter().min_by_key(distance) else {
            return;
        };
        let (x, mut y) = (on_line.0 as i32, on_line.1 as i32);
        let away = if y < axes.plot.centre().1 { 8 } else { -8 };
        while centres.iter().any(|&other| touch(other, (x, y))) {
            y += away;
        }
        pen.line(&[on_line, (x as f32, y as f32)], WARNING, 3);
        centres.push((x, y));
    }
    for (centre, mark) in centres.into_iter().zip(&chart.marks) {
        pen.rimmed_disc(centre, MARK_RADIUS, WARNING, BACKGROUND);
        pen.write_centred(Text::bold(drawable(&mark.text), 32, INK).within(28), centre);
    }
}

fn touch((x0, y0): Point, (x1, y1): Point) -> bool {
    f64::from(x1 - x0).hypot(f64::from(y1 - y0)) < f64::from(2 * MARK_RADIUS + 2)
}
