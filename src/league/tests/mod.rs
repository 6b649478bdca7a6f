//! Tests of the league policy, and what they share.

mod examples;
mod properties;
mod rulings;
mod spreadsheets;

use super::*;

fn tournament(format: Format, entrants: usize, chosen_rounds: Option<Round>) -> Tournament {
    Tournament {
        format,
        rounds: format.rounds(entrants, chosen_rounds),
        withdrawn: vec![false; entrants],
        pairings: Vec::new(),
        byes: Vec::new(),
        withdrawn_count_head_to_head: false,
    }
}

fn played(outcome: Outcome) -> Option<Decision> {
    Some(Decision {
        outcome,
        basis: Basis::Played,
    })
}
