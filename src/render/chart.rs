//! A line chart, for a rating over time or the winning chances move by move.

use super::engine::{Area, Drawing, Pen, Point, Text};
use super::name::{self, legible};
use super::theme::{
    self, GOLD, GROUND, INK, MUTED, OUTLINE, PANEL, PAPER, RIVAL, Rgb, TILE, WARNING,
};
use crate::rules::Age;

const WIDTH: i32 = 1200;
const HEIGHT: i32 = 780;
const PLOT: Area = Area::new(130, 200, 1030, 500);
/// Keeps the line's ends, and marks on them, inside the plot.
const INSET: f64 = 28.0;
const LABEL_SIZE: i32 = 32;
const MARK_RADIUS: i32 = 25;

/// Its texts are already translated, and may hold any name.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    pub subtitle: String,
    pub scale: ChartScale,
    /// From left to right.
    pub points: Vec<ChartPoint>,
    /// Written under the plot, such as dates or move numbers. Those that would touch are left out.
    pub ticks: Vec<ChartLabel>,
    /// Where each period, such as an age, begins.
    pub periods: Vec<ChartLabel>,
    /// Discs on the line, each with a number of one or two digits.
    pub marks: Vec<ChartLabel>,
}

/// What the vertical axis measures.
#[derive(Clone, Debug, PartialEq)]
pub enum ChartScale {
    /// Fitted to the points.
    Rating,
    /// The chance, from 0 to 1, that the player named at the top wins.
    Chances { top: String, bottom: String },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChartPoint {
    /// In any unit, such as days or moves.
    pub x: f64,
    pub y: f64,
    /// How far the band of uncertainty reaches to either side of a rating.
    pub spread: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChartLabel {
    pub x: f64,
    pub text: String,
}

pub fn chart(chart: &Chart) -> anyhow::Result<Vec<u8>> {
    let numbers = (chart.points.iter()).flat_map(|point| [point.x, point.y, point.spread]);
    anyhow::ensure!(
        numbers.into_iter().all(|number| number.abs() < 1e15),
        "a point of the chart is not a number of a size that can be drawn"
    );
    lay_out(chart).png()
}

pub(super) fn lay_out(chart: &Chart) -> Drawing {
    let mut drawing = Drawing::new(WIDTH, HEIGHT);
    let pen = &mut drawing.pen();
    let title = name::stately(&legible(&chart.title), 54, GOLD);
    pen.write(title.within(WIDTH - 80), (40, 54));
    let subtitle = Text::regular(legible(&chart.subtitle), LABEL_SIZE, MUTED);
    pen.write(subtitle.within(WIDTH - 80), (40, 112));
    pen.fill(PLOT, 12, PANEL);

    let axes = Axes::of(chart);
    let line: Vec<_> = (chart
        .points
        .iter()
        .map(|point| axes.place(point.x, point.y)))
    .collect();
    match &chart.scale {
        ChartScale::Rating => draw_band(pen, &axes, &chart.points),
        ChartScale::Chances { .. } => draw_leads(pen, &line),
    }
    draw_grid(pen, &axes, &chart.scale);
    draw_periods(pen, &axes, &chart.periods);
    draw_ticks(pen, &axes, &chart.ticks);
    let colour = match &chart.scale {
        ChartScale::Rating => GOLD,
        ChartScale::Chances { top, bottom } => {
            draw_names(pen, top, bottom);
            PAPER
        }
    };
    if line.len() > 1 {
        pen.line(&line, colour, 7);
    }
    if let Some(&(x, y)) = line.last() {
        pen.rimmed_disc((x as i32, y as i32), 13, colour, GROUND);
    }
    draw_marks(pen, &axes, chart, &line);
    drawing
}

/// Turns the chart's numbers into places.
struct Axes {
    across: (f64, f64),
    up: (f64, f64),
    /// Between two lines of the grid.
    step: f64,
}

impl Axes {
    fn of(chart: &Chart) -> Axes {
        let points = || chart.points.iter();
        let across = extent(points().map(|point| point.x));
        if let ChartScale::Chances { .. } = chart.scale {
            let (up, step) = ((0.0, 1.0), 0.25);
            return Axes { across, up, step };
        }
        let (low, high) = extent(points().flat_map(|at| [at.y - at.spread, at.y + at.spread]));
        let step = round_step((high - low).max(50.0) / 5.0);
        let up = (
            ((low - 1.0) / step).floor() * step,
            ((high + 1.0) / step).ceil() * step,
        );
        Axes { across, up, step }
    }

    fn x(&self, x: f64) -> f64 {
        let room = f64::from(PLOT.width) - 2.0 * INSET;
        f64::from(PLOT.x) + INSET + room * share(x, self.across)
    }

    fn y(&self, y: f64) -> f64 {
        let room = f64::from(PLOT.height) - 2.0 * INSET;
        f64::from(PLOT.bottom()) - INSET - room * share(y, self.up)
    }

    fn place(&self, x: f64, y: f64) -> (f32, f32) {
        (self.x(x) as f32, self.y(y) as f32)
    }
}

fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let extents = values.map(|value| (value, value));
    let widest = extents.reduce(|(low, high), (value, _)| (low.min(value), high.max(value)));
    widest.unwrap_or_default()
}

/// How far along a range a value lies; the middle, if the range is a single value.
fn share(value: f64, (low, high): (f64, f64)) -> f64 {
    let share = (value - low) / (high - low);
    if share.is_finite() {
        share.clamp(0.0, 1.0)
    } else {
        0.5
    }
}

/// The least of 1, 2, 5, 10, 20, … that is at least that large.
fn round_step(least: f64) -> f64 {
    let unit = 10_f64.powf(least.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * unit);
    steps.find(|&step| step >= least).unwrap_or(10.0 * unit)
}

fn draw_band(pen: &mut Pen, axes: &Axes, points: &[ChartPoint]) {
    let edge = |side: f64| (points.iter()).map(move |at| axes.place(at.x, at.y + side * at.spread));
    let outline: Vec<_> = edge(1.0).chain(edge(-1.0).rev()).collect();
    match points {
        [] => {}
        [_] => pen.line(&outline, theme::BUILT, 40),
        _ => pen.polygon(&outline, theme::BUILT),
    }
}

/// Shades the space between the line and the middle in the colour of whoever leads.
fn draw_leads(pen: &mut Pen, line: &[(f32, f32)]) {
    let middle = PLOT.centre().1 as f32;
    let (Some(first), Some(last)) = (line.first(), line.last()) else {
        return;
    };
    let mut outline = vec![(first.0, middle), *first];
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
    let [_, _, _, blue, _] = theme::scenery(Age::II);
    shade(f32::min, theme::BRONZE);
    shade(f32::max, blue);
}

fn draw_grid(pen: &mut Pen, axes: &Axes, scale: &ChartScale) {
    let (low, high) = axes.up;
    for line in 0..=((high - low) / axes.step).round() as i32 {
        let value = low + f64::from(line) * axes.step;
        let (label, colour, weight) = match scale {
            ChartScale::Rating => (format!("{value:.0}"), OUTLINE, 2),
            ChartScale::Chances { .. } if line == 2 => ("50%".to_owned(), MUTED, 4),
            // Each half is read from the side of the player whose half it is.
            ChartScale::Chances { .. } => {
                (format!("{:.0}%", 100.0 * value.max(1.0 - value)), TILE, 2)
            }
        };
        let y = axes.y(value) as i32;
        pen.fill(
            Area::new(PLOT.x, y - weight / 2, PLOT.width, weight),
            0,
            colour,
        );
        let label = Text::regular(label, LABEL_SIZE + 2, MUTED).within(PLOT.x - 24);
        pen.write_ending_at(label, (PLOT.x - 14, y));
    }
}

fn draw_periods(pen: &mut Pen, axes: &Axes, periods: &[ChartLabel]) {
    let starts = || periods.iter().map(|period| axes.x(period.x) as i32);
    let ends = starts().skip(1).chain([PLOT.right()]);
    for (period, (start, end)) in periods.iter().zip(starts().zip(ends)) {
        if start > PLOT.x + INSET as i32 {
            let ends = [PLOT.y - 44, PLOT.bottom()].map(|y| (start as f32, y as f32));
            pen.dashed_line(&ends, MUTED);
        }
        let label = Text::bold(legible(&period.text), LABEL_SIZE, PAPER);
        if label.width() * 3 / 4 < end - start - 12 {
            let label = label.within(end - start - 12);
            pen.write_centred(label, ((start + end) / 2, PLOT.y - 26));
        }
    }
}

fn draw_ticks(pen: &mut Pen, axes: &Axes, ticks: &[ChartLabel]) {
    let mut free_from = 0;
    for tick in ticks {
        let label = Text::regular(legible(&tick.text), LABEL_SIZE, MUTED).within(PLOT.width / 3);
        let (x, width) = (axes.x(tick.x) as i32, label.width());
        let left = (x - width / 2).clamp(12, WIDTH - 12 - width);
        if left >= free_from {
            pen.fill(Area::new(x - 1, PLOT.bottom(), 2, 12), 0, MUTED);
            pen.write(label, (left, PLOT.bottom() + 38));
            free_from = left + width + 28;
        }
    }
}

/// At the left, where a game is still even and the line keeps to the middle.
fn draw_names(pen: &mut Pen, top: &str, bottom: &str) {
    let ends = [
        (top, GOLD, PLOT.y + 68),
        (bottom, RIVAL, PLOT.bottom() - 68),
    ];
    for (name, colour, y) in ends {
        let name = name::stately(&legible(name), 40, INK).within(300);
        let plate = Area::new(PLOT.x + 16, y - 28, name.width() + 32, 56);
        pen.fill(plate, 12, colour);
        pen.write_centred(name, plate.centre());
    }
}

/// A mark that would hide an earlier one moves towards the middle, on a stalk.
fn draw_marks(pen: &mut Pen, axes: &Axes, chart: &Chart, line: &[(f32, f32)]) {
    const APART: i32 = 2 * MARK_RADIUS + 2;
    let mut placed: Vec<(Point, &str)> = Vec::new();
    for mark in &chart.marks {
        let wanted = axes.x(mark.x) as f32;
        let distance = |point: &&(f32, f32)| (point.0 - wanted).abs() as i32;
        let Some(&on_line) = line.iter().min_by_key(distance) else {
            return;
        };
        let (x, mut y) = (on_line.0 as i32, on_line.1 as i32);
        let away = if y < PLOT.centre().1 { 8 } else { -8 };
        while (placed.iter()).any(|((px, py), _)| (px - x).pow(2) + (py - y).pow(2) < APART.pow(2))
        {
            y += away;
        }
        pen.line(&[on_line, (x as f32, y as f32)], WARNING, 4);
        placed.push(((x, y), &mark.text));
    }
    for (centre, text) in placed {
        pen.rimmed_disc(centre, MARK_RADIUS, WARNING, GROUND);
        pen.write_centred(Text::bold(legible(text), 36, INK).within(32), centre);
    }
}
