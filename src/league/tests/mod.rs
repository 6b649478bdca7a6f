//! Tests of the league policy, and what they share.

mod examples;
mod properties;
mod sheets;

use super::*;

fn tournament(format: Format, entrants: usize, wish: Option<Round>) -> Tournament {
    Tournament {
        format,
        rounds: format.rounds(entrants, wish),
        withdrawn: vec![false; entrants],
        pairings: Vec::new(),
        byes: Vec::new(),
    }
}

fn played(outcome: Outcome) -> Option<Decision> {
    Some(Decision {
        outcome,
        basis: Basis::Played,
    })
}
