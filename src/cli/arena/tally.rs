//! Sums up a match.

use std::ops::RangeInclusive;

use crate::ai::reward;
use crate::rules::{Outcome, Seat, Victory};

/// The normal quantile of a 95% interval.
const Z: f64 = 1.96;

/// The games of a match, each with the seat that the first player had.
#[derive(Default)]
pub struct Tally(pub Vec<(Seat, Outcome)>);

impl Tally {
    /// The first player's share of the points, a shared victory counting half.
    pub fn score(&self) -> f64 {
        let points = self.0.iter().map(|&(seat, outcome)| reward(outcome, seat));
        points.map(f64::from).sum::<f64>() / self.0.len() as f64
    }

    /// The share of the points that went to the first seat, whoever sat in it.
    pub fn first_seats_score(&self) -> f64 {
        let points = self
            .0
            .iter()
            .map(|&(_, outcome)| reward(outcome, Seat::First));
        points.map(f64::from).sum::<f64>() / self.0.len() as f64
    }

    /// Wilson's 95% interval, which stays sound near 0 and 1. Pairing the deals cancels some luck,
    /// so it errs on the wide side.
    pub fn interval(&self) -> RangeInclusive<f64> {
        let (score, games) = (self.score(), self.0.len() as f64);
        let correction = Z * Z / games;
        let centre = (score + correction / 2.0) / (1.0 + correction);
        let reach =
            (correction * (score * (1.0 - score) + correction / 4.0)).sqrt() / (1.0 + correction);
        (centre - reach).max(0.0)..=(centre + reach).min(1.0)
    }

    /// The games that the first player, or else the second, won in one of these ways.
    pub fn wins(&self, by_first: bool, ways: &[Victory]) -> usize {
        let games = self.0.iter().filter(|(seat, outcome)| {
            let winner = if by_first { *seat } else { seat.other() };
            outcome.winner == Some(winner) && ways.contains(&outcome.by)
        });
        games.count()
    }

    pub fn shared(&self) -> usize {
        let outcomes = self.0.iter().map(|(_, outcome)| outcome);
        outcomes.filter(|outcome| outcome.winner.is_none()).count()
    }
}

/// The difference in rating at which that score is expected. It is infinite for 0 and 1.
pub fn elo(score: f64) -> f64 {
    // An interval that reaches 0 or 1 can miss it by a rounding error.
    let score = (score * 1e9).round() / 1e9;
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let won = Outcome {
            winner: Some(Seat::First),
            by: Victory::Points,
        };
        let mut tally = Tally(vec![(Seat::First, won); 90]);
        tally.0.extend([(Seat::Second, won); 10]);

        assert_eq!((tally.score(), tally.first_seats_score()), (0.9, 1.0));
        assert_eq!(elo(tally.score()).round(), 382.0);
        assert_eq!(elo(1.0 - f64::EPSILON), f64::INFINITY);
        assert!((tally.interval().start() - 0.8256).abs() < 1e-4);
        assert!((tally.interval().end() - 0.9448).abs() < 1e-4);
        assert_eq!(tally.wins(false, &[Victory::Points]), 10);
    }
}
