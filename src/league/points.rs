//! What a game or a match is worth.

use std::iter::Sum;

use super::Outcome;
use crate::rules::Seat;

/// A score, in quarters of a point. Sonneborn-Berger needs quarters, as it halves an opponent's half
/// point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    pub const LOSS: Points = Points(0);
    pub const DRAW: Points = Points(2);
    pub const WIN: Points = Points(4);

    /// What a seat scores; nothing at all in a void game.
    pub fn scored(outcome: Outcome, seat: Seat) -> Option<Points> {
        match outcome {
            Outcome::Won(winner) if winner == seat => Some(Points::WIN),
            Outcome::Won(_) => Some(Points::LOSS),
            Outcome::Drawn => Some(Points::DRAW),
            Outcome::Void => None,
        }
    }

    /// In decimals, with no needless zero.
    pub fn written_with(self, decimal_mark: char) -> String {
        let points = f64::from(self.0) / f64::from(Points::WIN.0);
        points.to_string().replace('.', &decimal_mark.to_string())
    }

    /// As a score in a narrow place: 0, ½, 1, 1½. Quarters are dropped.
    pub fn as_fraction(self) -> String {
        match (self.halves() / 2, self.halves() % 2) {
            (whole, 0) => whole.to_string(),
            (0, _) => "½".to_owned(),
            (whole, _) => format!("{whole}½"),
        }
    }

    pub(super) fn halves(self) -> u32 {
        self.0 / Points::DRAW.0
    }

    pub(super) fn times(self, other: Points) -> Points {
        Points(self.0 * other.0 / Points::WIN.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        Points(all.map(|points| points.0).sum())
    }
}
