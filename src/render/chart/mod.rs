//! A line chart, for a rating over time or the winning chances move by move.

mod axes;
mod curve;
mod labels;

use self::axes::Axes;
use super::engine::{Drawing, Text};
use super::name::{self, legible};
use super::theme::{GOLD, MUTED, PANEL};

const WIDTH: i32 = 1200;
const HEIGHT: i32 = 860;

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
    let drawable = |point: &ChartPoint| {
        let numbers = [point.x, point.y, point.spread];
        numbers.iter().all(|number| number.abs() < 1e15)
    };
    anyhow::ensure!(
        chart.points.iter().all(drawable),
        "a point of the chart is too large or not a number"
    );
    lay_out(chart).png()
}

pub(super) fn lay_out(chart: &Chart) -> Drawing {
    let mut drawing = Drawing::new(WIDTH, HEIGHT);
    let pen = &mut drawing.pen();
    let title = name::stately(&legible(&chart.title), 58, GOLD);
    pen.write(title.within(WIDTH - 80), (40, 56));
    let subtitle = Text::regular(legible(&chart.subtitle), 38, MUTED);
    pen.write(subtitle.within(WIDTH - 80), (40, 118));

    let axes = &Axes::of(chart);
    pen.fill(axes.plot, 12, PANEL);
    curve::draw_shading(pen, axes, chart);
    labels::draw_grid(pen, axes, &chart.scale);
    labels::draw_periods(pen, axes, &chart.periods);
    labels::draw_ticks(pen, axes, &chart.ticks);
    curve::draw_line(pen, axes, chart);
    match &chart.scale {
        ChartScale::Rating => labels::draw_latest(pen, axes, &chart.points),
        ChartScale::Chances { top, bottom } => labels::draw_names(pen, axes, top, bottom),
    }
    curve::draw_marks(pen, axes, chart);
    drawing
}
