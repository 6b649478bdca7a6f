//! Proves that a player can force something, whatever the opponent does and whatever is turned up.
//!
//! It plays on an [`Outlook`], so a proof never rests on anything that its viewer cannot see.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use crate::rules::{Action, Draws, ExpansionMove, Move, Outlook, Phase, Seat, Table};

/// The longest win that a puzzle asks for, in the winner's own turns. An extra turn counts as one.
pub const MOST_TURNS: u8 = 4;
/// A move with more outcomes, such as one that lays out an age, is taken to spoil the proof.
const MOST_OUTCOMES: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// To take the last card of the present age.
    LastCard,
}

/// The search was too large to finish, so nothing is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

pub struct Prover {
    /// The player who is to reach the goal. It need not be the outlook's viewer.
    seat: Seat,
    goal: Goal,
    moves_left: u32,
    /// By the hash of a position and the turns that are left.
    known: HashMap<u64, bool, FixedState>,
    /// How often each action has settled a position. Those that often do are tried first.
    successes: HashMap<(Seat, Action), u32, FixedState>,
}

impl Prover {
    /// `budget` is the number of moves that all of its searches together may play.
    pub fn new(seat: Seat, goal: Goal, budget: u32) -> Prover {
        Prover {
            seat,
            goal,
            moves_left: budget,
            known: HashMap::default(),
            successes: HashMap::default(),
        }
    }

    /// The fewest turns, up to `most`, in which the goal is sure to be reached after that action.
    pub fn turns_needed(
        &mut self,
        position: &Outlook,
        action: Action,
        most: u8,
    ) -> Result<Option<u8>, OutOfBudget> {
        for turns in 1..=most {
            if self.is_forced_after(position, action, turns)? {
                return Ok(Some(turns));
            }
        }
        Ok(None)
    }

    /// Whether the goal is sure to be reached within that many turns, this action's included.
    pub fn is_forced_after(
        &mut self,
        position: &Outlook,
        action: Action,
        turns: u8,
    ) -> Result<bool, OutOfBudget> {
        let table = position.table();
        let uses_a_turn = table.seat() == self.seat && is_whole_turn(table, action);
        let Some(turns) = turns.checked_sub(uses_a_turn.into()) else {
            return Ok(false);
        };
        let (mut number, mut outcomes) = (0, 1);
        while number < outcomes {
            self.moves_left = self.moves_left.checked_sub(1).ok_or(OutOfBudget)?;
            let mut next = position.clone();
            outcomes = outcomes.max(next.play(action, Draws::new(0, number)));
            let holds = match self.result(table, next.table()) {
                // Who takes the last card does not depend on how the next age is laid out.
                Some(reached) if self.goal == Goal::LastCard => return Ok(reached),
                _ if outcomes > MOST_OUTCOMES => false,
                Some(reached) => reached,
                None => self.is_forced(&next, turns)?,
            };
            if !holds {
                return Ok(false);
            }
            number += 1;
        }
        Ok(true)
    }

    /// Whether a move has reached the goal or missed it for good; `None` if it has done neither.
    fn result(&self, before: &Table, after: &Table) -> Option<bool> {
        let structure = after.structure();
        let has_ended_age =
            structure.occupied().is_empty() || structure.age() != before.structure().age();
        if self.goal == Goal::LastCard && has_ended_age {
            return Some(before.seat() == self.seat);
        }
        Some(after.outcome()?.winner == Some(self.seat))
    }

    fn is_forced(&mut self, position: &Outlook, turns: u8) -> Result<bool, OutOfBudget> {
        let (table, mover) = (position.table(), position.table().seat());
        let is_own = mover == self.seat;
        if is_own && turns == 0 && table.phase() == Phase::Turn {
            return Ok(false);
        }
        let key = FixedState::default().hash_one((position, turns));
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let mut actions = Vec::new();
        position.list_actions(|action| actions.push(action));
        actions.sort_by_cached_key(|&action| Reverse(self.successes.get(&(mover, action))));

        // The player needs one action that works, and the opponent one that does not.
        let mut is_forced = !is_own;
        for action in actions {
            if self.is_forced_after(position, action, turns)? == is_own {
                *self.successes.entry((mover, action)).or_default() += 1;
                is_forced = is_own;
                break;
            }
        }
        self.known.insert(key, is_forced);
        Ok(is_forced)
    }
}

/// A conspiracy is triggered at the start of a turn, which then goes on.
fn is_whole_turn(table: &Table, action: Action) -> bool {
    let is_trigger = matches!(
        action,
        Action::Public(Move::Expansion(ExpansionMove::Trigger(_)))
    );
    table.phase() == Phase::Turn && !is_trigger
}
