//! What is written in and around a chart's plot.

use super::axes::Axes;
use super::data::{ChartLabel, ChartPoint, ChartScale};
use crate::render::engine::{Area, Pen, Text};
use crate::render::name::{self, drawable};
use crate::render::size::WIDTH;
use crate::render::theme::{GOLD, INK, MUTED, OPPONENT, OUTLINE, PAPER};

const SIZE: i32 = 30;

pub fn draw_grid(pen: &mut Pen, axes: &Axes, scale: &ChartScale) {
    let plot = axes.plot;
    for level in axes.levels() {
        let (label, is_midline) = match scale {
            ChartScale::Rating | ChartScale::OutOfHundred => (format!("{level:.0}"), false),
            // Each half is read from the side of the player whose half it is.
            ChartScale::Chances { .. } => {
                let percent = 100.0 * level.max(1.0 - level);
                (format!("{percent:.0}%"), level == 0.5)
            }
        };
        let (colour, weight) = if is_midline { (MUTED, 3) } else { (OUTLINE, 2) };
        let y = axes.y(level) as i32;
        pen.fill(
            Area::around((plot.centre().0, y), plot.width, weight),
            0,
            colour,
        );
        let label = Text::regular(label, SIZE, MUTED).within(plot.x - 14);
        pen.write_ending_at(label, (plot.x - 10, y));
    }
}

pub fn draw_periods(pen: &mut Pen, axes: &Axes, periods: &[ChartLabel]) {
    let plot = axes.plot;
    let starts = || periods.iter().map(|period| axes.x(period.x) as i32);
    let ends = starts().skip(1).chain([plot.right()]);
    for (period, (mut start, end)) in periods.iter().zip(starts().zip(ends)) {
        if start > axes.field.x {
            let divider = [plot.y - 34, plot.bottom()].map(|y| (start as f32, y as f32));
            pen.dashed_line(&divider, MUTED);
        } else {
            start = plot.x;
        }
        let (label, room) = (
            Text::bold(drawable(&period.text), SIZE, PAPER),
            end - start - 8,
        );
        if label.width() * 9 / 10 < room {
            pen.write_centred(label.within(room), ((start + end) / 2, plot.y - 20));
        }
    }
}

pub fn draw_ticks(pen: &mut Pen, axes: &Axes, ticks: &[ChartLabel]) {
    let bottom = axes.plot.bottom();
    let mut free_from = 0;
    for tick in ticks {
        let label = Text::regular(drawable(&tick.text), SIZE, MUTED).within(WIDTH / 3);
        let (x, width) = (axes.x(tick.x) as i32, label.width());
        let left = (x - width / 2).clamp(12, WIDTH - 12 - width);
        if left >= free_from {
            pen.fill(Area::new(x - 1, bottom, 2, 8), 0, MUTED);
            pen.write(label, (left, bottom + 27));
            free_from = left + width + 20;
        }
    }
}

pub fn draw_names(pen: &mut Pen, axes: &Axes, top: &str, bottom: &str) {
    let plot = axes.plot;
    let ends = [
        (top, GOLD, plot.y + 26),
        (bottom, OPPONENT, plot.bottom() - 26),
    ];
    for (name, colour, y) in ends {
        let name = name::heading(&drawable(name), 32, INK, plot.width / 2);
        if name.width() > 0 {
            let plate = Area::new(plot.x + 6, y - 21, name.width() + 24, 42);
            pen.fill(plate, 10, colour);
            pen.write_centred(name, plate.centre());
        }
    }
}

/// The last rating, beside the end of the line.
pub fn draw_latest(pen: &mut Pen, axes: &Axes, points: &[ChartPoint]) {
    let Some(latest) = points.last() else {
        return;
    };
    let rating = Text::bold(format!("{:.0}", latest.y), 36, INK);
    let (x, y) = (axes.x(latest.x) as i32, axes.y(latest.y) as i32);
    let width = rating.width() + 20;
    let x = x.min(axes.plot.right() - 8 - width / 2);
    let y = if y - 68 < axes.plot.y { y + 40 } else { y - 40 };
    pen.fill(Area::around((x, y), width, 44), 10, GOLD);
    pen.write_centred(rating, (x, y));
}
