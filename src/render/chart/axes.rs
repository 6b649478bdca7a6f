//! Turns a chart's numbers into places.

use super::data::{Chart, ChartScale};
use crate::render::engine::Area;
use crate::render::size::{MAX_HEIGHT, WIDTH};

/// Keeps the line's ends, and the marks on them, inside the plot.
const INSET: i32 = 24;
/// Above and below the chances, where the players' names stand.
const NAME_ROOM: i32 = 46;

pub struct Axes {
    /// The panel behind the line.
    pub plot: Area,
    /// The part of it that the line can reach.
    pub field: Area,
    across: (f64, f64),
    up: (f64, f64),
    /// Between two lines of the grid.
    step: f64,
}

impl Axes {
    pub fn of(chart: &Chart) -> Axes {
        let top = if chart.periods.is_empty() { 104 } else { 140 };
        let plot = Area::new(92, top, WIDTH - 104, MAX_HEIGHT - 52 - top);
        let mut field = plot.grown(-INSET);
        let points = || chart.points.iter();
        let (up, step) = match chart.scale {
            ChartScale::Rating => {
                let reaches = points().flat_map(|at| [at.y - at.spread, at.y + at.spread]);
                rounded_out(extent(reaches))
            }
            ChartScale::OutOfHundred => ((0.0, 100.0), 20.0),
            ChartScale::Chances { .. } => {
                field.y += NAME_ROOM;
                field.height -= 2 * NAME_ROOM;
                ((0.0, 1.0), 0.25)
            }
        };
        Axes {
            plot,
            field,
            across: extent(points().map(|point| point.x)),
            up,
            step,
        }
    }

    pub fn x(&self, x: f64) -> f32 {
        self.field.x as f32 + self.field.width as f32 * share(x, self.across)
    }

    pub fn y(&self, y: f64) -> f32 {
        self.field.bottom() as f32 - self.field.height as f32 * share(y, self.up)
    }

    /// The values at which the grid has a line, from the lowest.
    pub fn levels(&self) -> impl Iterator<Item = f64> {
        let (low, high) = self.up;
        let steps = ((high - low) / self.step).round() as i32;
        (0..=steps).map(move |level| low + f64::from(level) * self.step)
    }
}

fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let extents = values.map(|value| (value, value));
    let widest = extents.reduce(|(low, high), (value, _)| (low.min(value), high.max(value)));
    widest.unwrap_or_default()
}

/// A slightly wider range, and a step of 10, 20, 50, 100, … that divides it about five times.
fn rounded_out((low, high): (f64, f64)) -> ((f64, f64), f64) {
    let least = (high - low).max(50.0) / 5.0;
    let unit = 10_f64.powf(least.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * unit);
    let step = steps.find(|&step| step >= least).unwrap_or(10.0 * unit);
    let range = (
        ((low - 1.0) / step).floor() * step,
        ((high + 1.0) / step).ceil() * step,
    );
    (range, step)
}

/// How far along a range a value lies; the middle, if the range is a single value.
fn share(value: f64, (low, high): (f64, f64)) -> f32 {
    let share = (value - low) / (high - low);
    if share.is_finite() {
        share.clamp(0.0, 1.0) as f32
    } else {
        0.5
    }
}
