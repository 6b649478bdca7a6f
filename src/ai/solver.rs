//! Solves the end of age III exactly: expectiminimax with alpha-beta windows.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, Hasher};

use arrayvec::ArrayVec;
use foldhash::quality::FixedState;

use super::budget::BudgetMeter;
use super::chance::ChanceDealer;
use super::evaluator::Evaluator;
use super::lookup::LOOKUP;
use super::network::Network;
use super::reward;
use crate::rules::{Age, Move, Phase, State, Table, Wonder};

/// With this many cards or more, the network's ordering of moves saves more than it costs.
const CARDS_WORTH_ORDERING: usize = 4;
/// Keeps the transposition table to about 25 MB.
const MOST_TRANSPOSITIONS: usize = 900_000;
/// Chances closer than this are equal but for rounding.
const ROUNDING: f64 = 1e-9;

/// The number of cards left in the game, once age III has begun.
pub fn cards_to_the_end(state: &State) -> Option<usize> {
    let structure = state.table().structure();
    (structure.age() == Age::III).then(|| structure.occupied().len())
}

/// Every method gives `None` once the solver's share of the budget is spent.
pub struct Solver<'a> {
    evaluator: Evaluator<'a>,
    meter: &'a mut BudgetMeter,
    share: f32,
    /// Lower and upper bounds on the mover's winning chance, by [`transposition_key`].
    transpositions: HashMap<u64, (f64, f64), FixedState>,
}

impl<'a> Solver<'a> {
    pub fn new(network: &'a Network, meter: &'a mut BudgetMeter, share: f32) -> Solver<'a> {
        Solver {
            evaluator: Evaluator::new(network),
            meter,
            share,
            transpositions: HashMap::default(),
        }
    }

    /// The first of the moves that no other beats, with the mover's winning chance.
    pub fn best_of(&mut self, state: &State, moves: &[Move]) -> Option<(Move, f32)> {
        let mut best = (*moves.first()?, 0.0);
        for &mv in moves {
            let value = self.after(state, mv, best.1 + ROUNDING, 1.0)?;
            if value > best.1 + ROUNDING {
                best = (mv, value);
            }
            if best.1 >= 1.0 - ROUNDING {
                break;
            }
        }
        Some((best.0, best.1 as f32))
    }

    /// The mover's winning chance after a move: exact if it lies between `alpha` and `beta`,
    /// and otherwise a bound that lies outside them on the same side as the exact value.
    fn after(&mut self, state: &State, mv: Move, alpha: f64, beta: f64) -> Option<f64> {
        let (mut total, mut number) = (0.0, 0);
        loop {
            self.meter.spend_within(self.share).then_some(())?;
            let mut next = *state;
            let outcomes = ChanceDealer::play(&mut next, mv, 0, number);
            number += 1;
            // The window in which this outcome can still matter, whatever the others hold.
            let (count, unseen) = (f64::from(outcomes), f64::from(outcomes - number));
            let (floor, ceiling) = (alpha * count - total - unseen, beta * count - total);
            let value = if next.table().seat() == state.table().seat() {
                self.position(&next, floor, ceiling)?
            } else {
                1.0 - self.position(&next, 1.0 - ceiling, 1.0 - floor)?
            };
            total += value;
            if value <= floor {
                return Some((total + unseen) / count);
            } else if value >= ceiling || number == outcomes {
                return Some(total / count);
            }
        }
    }

    fn position(&mut self, state: &State, alpha: f64, beta: f64) -> Option<f64> {
        let table = state.table();
        if let Some(outcome) = table.outcome() {
            return Some(reward(outcome, table.seat()).into());
        } else if table.phase() != Phase::Turn {
            return self.best_move(state, alpha, beta.min(1.0));
        }
        let key = transposition_key(table);
        let (lower, upper) = self.transpositions.get(&key).copied().unwrap_or((0.0, 1.0));
        if lower >= beta || lower == upper {
            return Some(lower);
        } else if upper <= alpha {
            return Some(upper);
        }
        let (alpha, beta) = (alpha.max(lower), beta.min(upper));
        let value = self.best_move(state, alpha, beta)?.max(lower).min(upper);
        if self.transpositions.len() < MOST_TRANSPOSITIONS {
            let lower = if value > alpha { value } else { lower };
            let upper = if value < beta { value } else { upper };
            self.transpositions.insert(key, (lower, upper));
        }
        Some(value)
    }

    fn best_move(&mut self, state: &State, alpha: f64, beta: f64) -> Option<f64> {
        if LOOKUP.winning_move(state).is_some() {
            return Some(1.0);
        }
        let mut best = 0.0_f64;
        for mv in self.likeliest_first(state, &state.legal_moves()) {
            best = best.max(self.after(state, mv, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    fn likeliest_first(&mut self, state: &State, moves: &[Move]) -> ArrayVec<Move, 60> {
        if state.table().structure().occupied().len() < CARDS_WORTH_ORDERING {
            let mut moves: ArrayVec<Move, 60> = moves.iter().copied().collect();
            moves.sort_unstable_by_key(|mv| match mv {
                Move::Wonder(..) => 0,
                Move::Discard(_) => 2,
                _ => 1,
            });
            return moves;
        }
        let digest = self.evaluator.evaluate(state).digest;
        let policy = self.evaluator.policy(state, moves, &digest);
        let mut ranked: ArrayVec<_, 60> = policy.iter().zip(moves).collect();
        ranked.sort_unstable_by(|a, b| b.0.total_cmp(a.0));
        ranked.into_iter().map(|(_, &mv)| mv).collect()
    }
}

/// A hash of all that still matters at the start of a turn. Positions that differ only in
/// which cards were discarded or spent get the same key, unless the Mausoleum can still revive one.
fn transposition_key(table: &Table) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    let structure = table.structure();
    for seat in [table.seat(), table.seat().other()] {
        let city = table.city(seat);
        (city.cards(), city.coins(), city.tokens()).hash(&mut hasher);
        if table.unbuilt_wonders(seat).contains(Wonder::Mausoleum) {
            table.discards().hash(&mut hasher);
        }
    }
    (table.seat(), table.track(), table.built_wonders()).hash(&mut hasher);
    structure.occupied().hash(&mut hasher);
    for slot in structure.occupied() {
        match structure.card(slot) {
            Some(card) => (card as u8).hash(&mut hasher),
            None => table.unseen(structure.back(slot)).hash(&mut hasher),
        }
    }
    hasher.finish()
}
