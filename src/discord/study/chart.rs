//! The chart of the winning chances through a game.

use crate::ai::percent;
use crate::discord::text::wording;
use crate::i18n::{Locale, Narrator, t};
use crate::render::{self, Chart, ChartLabel, ChartPoint, ChartScale};
use crate::rules::Seat;
use crate::service::study::ReviewedGame;

const MOVES_BETWEEN_TICKS: usize = 10;

/// The chart with its alt text. The asker is at the top, and at `x` stands the chance after that
/// many moves.
pub fn chances(reviewed: &ReviewedGame, locale: Locale) -> (Chart, String) {
    let names = wording::names(&reviewed.finished.duel, locale);
    let plain = Narrator { locale, names };
    let seat = reviewed.asker.unwrap_or(Seat::First);
    let chances = Vec::from_iter(reviewed.review.chances().iter().map(|&first| match seat {
        Seat::First => first,
        Seat::Second => 1.0 - first,
    }));
    let label = |moves: usize, text| ChartLabel {
        x: moves as f64,
        text,
    };
    let points = chances.iter().zip(0..).map(|(&chance, moves)| ChartPoint {
        x: f64::from(moves),
        y: chance.into(),
        spread: 0.0,
    });
    let stages = (reviewed.tables().into_iter()).map(|table| plain.stage(&table));
    let mut periods: Vec<_> = (0..).zip(stages).map(|(x, text)| label(x, text)).collect();
    periods.dedup_by(|later, earlier| later.text == earlier.text);
    let ticks = (0..chances.len()).step_by(MOVES_BETWEEN_TICKS);
    let marks = (1_usize..).zip(reviewed.review.turning_points());
    let [top, bottom] =
        render::drawable_names([seat, seat.other()].map(|it| plain.name(it)), locale);
    let chart = Chart {
        title: t!(locale, "study-chart-title"),
        subtitle: t!(locale, "study-chart-subtitle"),
        scale: ChartScale::Chances { top, bottom },
        points: points.collect(),
        ticks: Vec::from_iter(ticks.map(|moves| label(moves, moves.to_string()))),
        periods,
        marks: Vec::from_iter(marks.map(|(number, ply)| label(ply + 1, number.to_string()))),
    };

    let samples = chances.iter().step_by(MOVES_BETWEEN_TICKS);
    let alt_text = t!(
        locale,
        "study-chart-alt",
        name = plain.name(seat),
        step = MOVES_BETWEEN_TICKS,
        chances = locale.commas(samples.map(|&chance| format!("{}%", percent(chance)))),
    );
    (chart, alt_text)
}
