//! Tests of the league policy, and what they share.

mod examples;
mod matches;
mod properties;
mod rulings;
mod seasons;
mod spreadsheets;

use super::*;

fn tournament(format: Format, entrants: usize, chosen_rounds: Option<Round>) -> Tournament {
    Tournament {
        format,
        match_length: MatchLength::OneGame,
        chosen_rounds,
        divisions: divide_evenly(entrants, None),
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
