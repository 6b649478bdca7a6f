//! A line chart, for a rating over time or the winning chances move by move.

mod axes;
mod curve;
mod data;
mod labels;

use self::axes::Axes;
pub use self::data::{Chart, ChartLabel, ChartPoint, ChartScale};
use super::engine::{Drawing, Text};
use super::name::{self, drawable};
use super::size::{MAX_HEIGHT, WIDTH};
use super::theme::{GOLD, MUTED, PANEL};

pub fn chart(chart: &Chart) -> anyhow::Result<Vec<u8>> {
    let is_in_range = |point: &ChartPoint| {
        let numbers = [point.x, point.y, point.spread];
        numbers.iter().all(|number| number.abs() < 1e15)
    };
    anyhow::ensure!(
        chart.points.iter().all(is_in_range),
        "a point of the chart is too large or not a number"
    );
    lay_out(chart).png()
}

pub(super) fn lay_out(chart: &Chart) -> Drawing {
    let mut drawing = Drawing::new(WIDTH, MAX_HEIGHT);
    let pen = &mut drawing.pen();
    let title = name::heading(&drawable(&chart.title), 42, GOLD, WIDTH - 40);
    pen.write(title, (20, 32));
    let subtitle = Text::regular(drawable(&chart.subtitle), 30, MUTED);
    pen.write(subtitle.within(WIDTH - 40), (20, 76));

    let axes = &Axes::of(chart);
    pen.fill(axes.plot, 12, PANEL);
    curve::draw_shading(pen, axes, chart);
    labels::draw_grid(pen, axes, &chart.scale);
    labels::draw_periods(pen, axes, &chart.periods);
    labels::draw_ticks(pen, axes, &chart.ticks);
    curve::draw_line(pen, axes, chart);
    match &chart.scale {
        ChartScale::Rating | ChartScale::OutOfHundred => {
            labels::draw_latest(pen, axes, &chart.points)
        }
        ChartScale::Chances { top, bottom } => labels::draw_names(pen, axes, top, bottom),
    }
    curve::draw_marks(pen, axes, chart);
    drawing
}
