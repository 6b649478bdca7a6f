//! Charts of any data are drawn, or refused with a reason.

use super::legibility::{PHONE, shown};
use super::*;
use crate::render::{Chart, ChartLabel, ChartPoint, ChartScale, chart};

fn labels(labels: &[(f64, &str)]) -> Vec<ChartLabel> {
    let label = |&(x, text): &(f64, &str)| ChartLabel {
        x,
        text: text.to_owned(),
    };
    labels.iter().map(label).collect()
}

fn rating(points: &[(f64, f64, f64)]) -> Chart {
    Chart {
        title: "Alice".to_owned(),
        subtitle: "Rating".to_owned(),
        scale: ChartScale::Rating,
        points: points
            .iter()
            .map(|&(x, y, spread)| ChartPoint { x, y, spread })
            .collect(),
        ticks: labels(&[(0.0, "3 Oct"), (0.1, "4 Oct"), (9.0, "24 Dec")]),
        periods: Vec::new(),
        marks: Vec::new(),
    }
}

#[test]
fn the_axis_has_round_numbers_around_the_band_and_crowded_dates_are_left_out() {
    let drawing = chart::lay_out(&rating(&[(0.0, 1500.0, 350.0), (9.0, 1642.4, 120.0)]));
    let expected = "Alice Rating 1000 1200 1400 1600 1800 2000 3 Oct 24 Dec 1642";
    assert_eq!(drawing.texts().collect::<Vec<_>>().join(" "), expected);
    assert_flawless(&drawing, "a rating");
    assert_readable_on_a_phone(&drawing);
}

/// A name that is too long shrinks before it is shortened.
fn assert_readable_on_a_phone(drawing: &Drawing) {
    for (text, size) in drawing.text_sizes() {
        let least = if text.contains('…') { 7.5 } else { 9.0 };
        assert!(
            shown(drawing, size, PHONE) >= least,
            "{text} has size {size}"
        );
    }
}

#[test]
fn no_points_one_point_and_a_flat_line_are_drawn() {
    let flat = [(0.0, 1500.0, 0.0), (9.0, 1500.0, 0.0)];
    for points in [&flat[..0], &flat[..1], &flat[..]] {
        assert_flawless(&chart::lay_out(&rating(points)), points);
    }
}

#[test]
fn a_point_that_is_no_number_is_refused() {
    for y in [f64::NAN, f64::INFINITY] {
        let error = chart(&rating(&[(0.0, y, 0.0)])).unwrap_err();
        assert!(error.to_string().contains("not a number"));
    }
}

#[test]
fn names_and_marks_stay_legible_wherever_the_line_goes() {
    for chance in [0.0, 0.1, 0.5, 0.9, 1.0] {
        let points: Vec<_> = (0..70).map(|x| (f64::from(x), chance, 0.0)).collect();
        let chances = Chart {
            scale: ChartScale::Chances {
                top: "W".repeat(32),
                bottom: "李小龙🔥".to_owned(),
            },
            periods: labels(&[(0.0, "Draft"), (8.0, "Age I"), (68.0, "Age III")]),
            marks: labels(&[(2.0, "1"), (2.0, "2"), (3.0, "3"), (69.0, "12")]),
            ..rating(&points)
        };
        let drawing = chart::lay_out(&chances);
        assert_flawless(&drawing, chance);
        assert_readable_on_a_phone(&drawing);
    }
}
