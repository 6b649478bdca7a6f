//! Finds a supremacy that the mover can force without ever giving up the turn.
//!
//! The tree search can overlook such a win when the policy gives its first move a very low prior.

use std::collections::HashSet;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::budget::{Budget, BudgetMeter};
use super::lookup::shields_to_win;
use super::position::Position;
use crate::rules::{Action, Choice, Colour, Decree, Move, Phase, Seat, Table};

/// Extra turns are followed only for a player with this many symbols, or at most this far from the
/// capital or from the whole senate. A win from further away is too rare to look for.
const FEWEST_SYMBOLS: usize = 4;
const MOST_SHIELDS: usize = 6;
const MOST_CUBES: u8 = 4;
/// One turn's choices are few enough to search them all, and usually take far less than this.
const SHARE_FOR_ONE_TURN: f32 = 0.5;
const SHARE_FOR_EXTRA_TURNS: f32 = 0.1;

/// The first move of a win that holds whatever is turned up on the way, and for every secret.
pub fn first_move_of_a_win<P: Position>(position: &P, meter: &mut BudgetMeter) -> Option<Action> {
    let table = position.table();
    let is_near = is_near_a_supremacy(table);
    if !is_near && position.as_base().is_some() {
        return None;
    }
    let in_one_turn =
        Hunt::new(table.seat(), meter, SHARE_FOR_ONE_TURN, false).first_move(position);
    if in_one_turn.is_some() || !is_near {
        return in_one_turn;
    }
    Hunt::new(table.seat(), meter, SHARE_FOR_EXTRA_TURNS, true).first_move(position)
}

/// The first move of such a win that needs no extra turn, looked for with the whole budget.
pub fn first_move_of_a_win_this_turn(position: &impl Position, budget: Budget) -> Option<Action> {
    let meter = &mut BudgetMeter::start(budget);
    Hunt::new(position.table().seat(), meter, 1.0, false).first_move(position)
}

/// Whether that action begins such a win.
pub fn forces_a_win<P: Position>(position: &P, action: Action, meter: &mut BudgetMeter) -> bool {
    let seat = position.table().seat();
    Hunt::new(seat, meter, SHARE_FOR_ONE_TURN, false).always_wins(position, action)
        || Hunt::new(seat, meter, SHARE_FOR_EXTRA_TURNS, true).always_wins(position, action)
}

fn is_near_a_supremacy(table: &Table) -> bool {
    let seat = table.seat();
    table.city(seat).symbols().len() >= FEWEST_SYMBOLS
        || shields_to_win(table, seat) <= MOST_SHIELDS
        || table
            .senate()
            .is_some_and(|it| it.cubes_lacking(seat) <= MOST_CUBES)
}

struct Hunt<'a> {
    seat: Seat,
    meter: &'a mut BudgetMeter,
    share: f32,
    follows_extra_turns: bool,
    /// The hashes of the positions with no win. Many orders of choices lead to the same one.
    failed: HashSet<u64, FixedState>,
}

impl<'a> Hunt<'a> {
    fn new(seat: Seat, meter: &'a mut BudgetMeter, share: f32, follows_extra_turns: bool) -> Self {
        Hunt {
            seat,
            meter,
            share,
            follows_extra_turns,
            failed: HashSet::default(),
        }
    }

    fn first_move<P: Position>(&mut self, position: &P) -> Option<Action> {
        if let Some(action) = position.winning_move() {
            return Some(action);
        }
        let hash = FixedState::default().hash_one(position);
        if self.failed.contains(&hash) || is_hopeless(position.table()) {
            return None;
        }
        let moves = position.moves();
        let actions = moves.iter().map(|&mv| mv.into());
        let mut candidates = actions.filter(|&action| may_lead_on(position.table(), action));
        let found = candidates.find(|&action| self.always_wins(position, action));
        if found.is_none() {
            self.failed.insert(hash);
        }
        found
    }

    fn always_wins<P: Position>(&mut self, position: &P, action: Action) -> bool {
        let (mut number, mut outcomes) = (0, 1);
        while self.meter.spend_within(self.share) {
            let mut next = position.clone();
            outcomes = outcomes.max(next.play(action, 0, number));
            let wins = match next.table().outcome() {
                Some(outcome) => outcome.winner == Some(self.seat),
                None => self.goes_on(next.table()) && self.first_move(&next).is_some(),
            };
            number += 1;
            if !wins || number == outcomes {
                return wins;
            }
        }
        false
    }

    fn goes_on(&self, table: &Table) -> bool {
        let follows_a_trigger = table.senate().is_some_and(|it| it.has_triggered);
        table.seat() == self.seat
            && match table.phase() {
                Phase::Draft | Phase::Start => false,
                Phase::Turn => follows_a_trigger || self.follows_extra_turns,
                _ => true,
            }
    }
}

/// Whether an action can bring a supremacy nearer, raise a choice or give an extra turn.
fn may_lead_on(table: &Table, action: Action) -> bool {
    match action {
        Action::Public(Move::Build(card)) => match card.colour() {
            Colour::Green | Colour::White | Colour::Black => true,
            // Only in Agora does a military token raise a choice.
            Colour::Red => table.senate().is_some(),
            _ => false,
        },
        Action::Public(Move::Pick(_) | Move::Discard(_)) => false,
        Action::Public(_) => true,
        Action::Secret(_) => table.phase() != Phase::Turn,
    }
}

/// Whether all that is left of the turn is a politician's actions, and they are too few. The shield
/// decree could bring more, or a military win.
fn is_hopeless(table: &Table) -> bool {
    match (table.phase(), table.senate()) {
        (Phase::Expansion(Choice::SenateAction { left, .. }), Some(senate)) => {
            let seat = table.seat();
            // The decree moves the pawn by two spaces at most, when it changes hands.
            let lead = table.track().lead(seat) + 2;
            let mut tokens = table.track().looting_left(seat.other());
            let shield_matters = senate.shows(Decree::Shield)
                && (shields_to_win(table, seat) <= 2 || tokens.any(|it| it.0 as i8 <= lead));
            senate.cubes_lacking(seat) > left && !table.extra_turn_pending() && !shield_matters
        }
        _ => false,
    }
}
