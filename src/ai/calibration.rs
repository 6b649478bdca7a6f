//! Turns the search's estimates into the chances that are shown. It changes no choice of move.
//!
//! The network is trained on games with deliberate random moves, so it underestimates how often an
//! advantage wins under good play. The two constants are a logistic fit to games that it never saw.

use crate::rules::Seat;

/// The first seat's odds at the start of a game, which need no correction.
const USUAL_ODDS: f32 = 2.0;
const STRETCH: f32 = 1.2;

/// The winning chance of a seat, for an estimate of it that is not proven.
pub fn calibrated(estimate: f32, seat: Seat) -> f32 {
    let usual = match seat {
        Seat::First => USUAL_ODDS,
        Seat::Second => USUAL_ODDS.recip(),
    };
    // A running mean can stray a rounding error past either end.
    let estimate = estimate.clamp(0.0, 1.0);
    let win = usual * (estimate / usual).powf(STRETCH);
    win / (win + (1.0 - estimate).powf(STRETCH))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_moves_away_from_the_usual_one_and_keeps_to_the_range() {
        let first = |estimate| calibrated(estimate, Seat::First);
        assert!((first(2.0 / 3.0) - 2.0 / 3.0).abs() < 1e-6);
        assert!(first(0.5) < 0.48 && first(0.85) > 0.87);
        assert_eq!([-1e-7, 1.000_001].map(first), [0.0, 1.0]);
    }

    #[test]
    fn both_seats_chances_add_up_to_one() {
        for estimate in [0.1, 0.5, 0.8] {
            let second = calibrated(1.0 - estimate, Seat::Second);
            assert!((calibrated(estimate, Seat::First) + second - 1.0).abs() < 1e-6);
        }
    }
}
