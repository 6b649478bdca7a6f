//! Turns the search's estimates into the chances that are shown. It changes no choice of move.
//!
//! The network is trained on games with deliberate random moves, so it misjudges how often an
//! advantage wins under good play. The trainer fits the correction, and stores it with the weights.

use serde::{Deserialize, Serialize};

use super::layers::sigmoid;
use super::reward::as_seen_by;
use crate::rules::{Expansion, RuleSet, Seat};

/// A straight line from the estimated log-odds of the first seat to the true ones.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    pub stretch: f32,
    pub shift: f32,
}

/// A line for each choice of expansions: none, Pantheon, Agora and both. The promotional wonders
/// change too little to need their own.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Calibrations(pub [Calibration; 4]);

impl Calibrations {
    pub fn index(rules: RuleSet) -> usize {
        usize::from(rules.has(Expansion::Pantheon)) + 2 * usize::from(rules.has(Expansion::Agora))
    }

    pub fn of(&self, rules: RuleSet) -> Calibration {
        self.0[Calibrations::index(rules)]
    }
}

impl Calibration {
    #[cfg(feature = "trainer")]
    pub const UNCHANGED: Calibration = Calibration {
        stretch: 1.0,
        shift: 0.0,
    };

    /// The winning chance of a seat, for an estimate of it that is not proven.
    pub fn apply(self, estimate: f32, seat: Seat) -> f32 {
        let estimated = log_odds(as_seen_by(seat, estimate));
        as_seen_by(seat, sigmoid(self.stretch * estimated + self.shift))
    }
}

/// A running mean can stray a rounding error past 0 or 1, which this allows for.
pub fn log_odds(chance: f32) -> f32 {
    let chance = chance.clamp(1e-4, 1.0 - 1e-4);
    (chance / (1.0 - chance)).ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHARPER: Calibration = Calibration {
        stretch: 1.2,
        shift: -0.14,
    };

    #[test]
    fn a_stretch_sharpens_a_chance_and_keeps_it_in_range() {
        let first = |estimate| SHARPER.apply(estimate, Seat::First);
        assert!(first(0.5) < 0.48 && first(0.85) > 0.87);
        assert!((0.0..1e-3).contains(&first(-1e-7)));
        assert!((0.999..=1.0).contains(&first(1.000_001)));
    }

    #[test]
    fn both_seats_chances_add_up_to_one() {
        for estimate in [0.1, 0.5, 0.8] {
            let second = SHARPER.apply(1.0 - estimate, Seat::Second);
            assert!((SHARPER.apply(estimate, Seat::First) + second - 1.0).abs() < 1e-6);
        }
    }
}
