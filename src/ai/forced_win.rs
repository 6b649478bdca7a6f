//! Finds a supremacy that the mover can force without ever giving up the turn.
//!
//! The tree search can overlook such a win when the policy gives its first move a very low prior.

use super::budget::BudgetMeter;
use super::chance::ChanceDealer;
use super::lookup::{LOOKUP, shields_to_win};
use crate::rules::{Colour, Move, Phase, State};

const SHARE_OF_THE_BUDGET: f32 = 0.1;
/// The search runs only for a player with this many symbols, or at most `MOST_SHIELDS` spaces from
/// the capital. A win from further away needs a run of wonders that is too rare to look for.
const FEWEST_SYMBOLS: usize = 4;
const MOST_SHIELDS: usize = 6;

/// The first move of a win that holds whatever is turned up on the way.
pub fn forced_win(state: &State, meter: &mut BudgetMeter) -> Option<Move> {
    let (table, seat) = (state.table(), state.table().seat());
    let is_near = table.city(seat).symbols().len() >= FEWEST_SYMBOLS
        || shields_to_win(table, seat) <= MOST_SHIELDS;
    is_near.then(|| first_move(state, meter))?
}

fn first_move(state: &State, meter: &mut BudgetMeter) -> Option<Move> {
    let moves = state.legal_moves();
    if let Some(index) = LOOKUP.winning_move(state.table(), &moves) {
        return Some(moves[index]);
    }
    let mut candidates = moves.iter().copied().filter(|&mv| may_keep_the_turn(mv));
    candidates.find(|&mv| always_wins(state, mv, meter))
}

fn may_keep_the_turn(mv: Move) -> bool {
    match mv {
        Move::Build(card) => card.colour() == Colour::Green,
        Move::Pick(_) | Move::Discard(_) | Move::Expansion(_) => false,
        Move::Wonder(..) | Move::Token(_) | Move::Destroy(_) | Move::Revive(_) | Move::Start(_) => {
            true
        }
    }
}

fn always_wins(state: &State, mv: Move, meter: &mut BudgetMeter) -> bool {
    let mut number = 0;
    while meter.spend_within(SHARE_OF_THE_BUDGET) {
        let mut next = *state;
        let outcomes = ChanceDealer::play(&mut next, mv, 0, number);
        let table = next.table();
        let goes_on = table.seat() == state.table().seat() && table.phase() != Phase::Start;
        if !goes_on || first_move(&next, meter).is_none() {
            return false;
        }
        number += 1;
        if number == outcomes {
            return true;
        }
    }
    false
}
