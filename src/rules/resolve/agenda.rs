//! The work that a move has left for later.

use arrayvec::ArrayVec;

use crate::rules::components::{Card, Divinity, ExpansionEffect, Seat};
use crate::rules::position::{Choice, Phase};

/// Something that is still to happen. None of it is secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// Put a decision to the player, unless it has no options by then.
    Ask(Phase),
    Effect(ExpansionEffect),
    /// Give the player a divinity that they have invoked, with its effects.
    Divinity(Divinity),
    /// Build the card that the Statue of Liberty gives to the opponent.
    BuildGiven(Card),
    /// Take the tokens off the cards that have become free, and turn those cards up.
    Uncover,
    /// After a trigger, let the player make the turn itself.
    ResumeTurn,
    EndTurn,
    /// After a pick and its effect, go on with the draft.
    NextPick,
}

/// Where a resolution puts its tasks.
pub trait Agenda {
    /// Whether the game can have expansions. Where it cannot, their rules are compiled out.
    const EXPANSIONS: bool;

    /// Adds a task of that seat. It comes after those that the same step has added already, and
    /// before any that an earlier step left.
    fn add(&mut self, seat: Seat, task: Task);
}

/// The base game's agenda: a move raises at most one choice, and the mover makes it.
impl Agenda for Option<Phase> {
    const EXPANSIONS: bool = false;

    #[inline(always)]
    fn add(&mut self, _: Seat, task: Task) {
        if let Task::Ask(phase) = task {
            *self = Some(phase);
        }
    }
}

/// The pending tasks, each with the seat whose task it is. The next one is last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stack {
    /// Each effect can nest in another only once, which leaves far fewer than this pending.
    tasks: ArrayVec<(Seat, Task), 32>,
    /// How many of the tasks were left by earlier steps. New ones are inserted there.
    earlier: usize,
}

impl Stack {
    /// Who takes a turn, or goes on with theirs, after these tasks; nobody in the draft.
    pub(in crate::rules) fn next_turn(&self, extra_turn: bool) -> Option<Seat> {
        match *self.tasks.first()? {
            (seat, Task::EndTurn) if !extra_turn => Some(seat.other()),
            (seat, Task::EndTurn | Task::ResumeTurn) => Some(seat),
            _ => None,
        }
    }

    /// Whether these tasks hold no effect, and only tidy up after a turn: they turn cards up, and
    /// put divinities on a space or back on their deck.
    pub(in crate::rules) fn only_ends_turn(&self) -> bool {
        self.tasks.iter().all(|(_, task)| {
            matches!(
                task,
                Task::Uncover | Task::EndTurn | Task::Ask(Phase::Expansion(Choice::Top(_)))
            )
        })
    }

    /// Takes the next task, and begins a new step.
    pub(super) fn pop(&mut self) -> Option<(Seat, Task)> {
        let next = self.tasks.pop();
        self.earlier = self.tasks.len();
        next
    }
}

impl Agenda for &mut Stack {
    const EXPANSIONS: bool = true;

    fn add(&mut self, seat: Seat, task: Task) {
        // A wonder destroys a card before the military token that its shield has reached is used.
        let index = match task {
            Task::Ask(Phase::Destroy(_)) => self.tasks.len(),
            _ => self.earlier,
        };
        self.tasks.insert(index, (seat, task));
    }
}
