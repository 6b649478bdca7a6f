//! The value of a finished game.

use crate::rules::{Outcome, Seat};

/// 1 if that seat has won, 0 if it has lost, and a half if the victory is shared.
pub fn reward(outcome: Outcome, seat: Seat) -> f32 {
    outcome
        .winner
        .map_or(0.5, |winner| f32::from(winner == seat))
}

/// Turns the first seat's chance into that seat's, and back.
pub fn as_seen_by(seat: Seat, chance: f32) -> f32 {
    match seat {
        Seat::First => chance,
        Seat::Second => 1.0 - chance,
    }
}
