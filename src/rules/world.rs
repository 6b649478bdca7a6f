//! The whole truth about a position.

use std::fmt;

use enumset::EnumSet;
use rand::Rng;

use super::components::Seat;
use super::hidden::{Deal, Memory, Secrets};
use super::legal::{Options, random_action, why_illegal};
use super::moves::{Action, Event, IllegalMove, Move};
use super::position::{Phase, Table};
use super::resolve::{FullResolution, Resolution, Stack};
use super::{State, View};

/// A position with all its secrets. A [`Game`](crate::rules::Game) keeps the real one to itself.
#[derive(Clone, PartialEq, Eq)]
pub struct World {
    pub(super) state: State,
    pub(super) pending: Stack,
    pub(super) secrets: Secrets,
}

impl View {
    /// A world that can be played on, with stand-ins for all that this player does not know.
    pub(crate) fn with_stand_ins(&self) -> World {
        World {
            state: self.state(),
            pending: self.pending.clone(),
            secrets: Secrets::stand_ins(&self.table, &self.memory),
        }
    }
}

impl World {
    pub(super) fn new(deal: &Deal) -> World {
        let mut world = World {
            state: Table::new(deal.rules, deal.tokens, deal.first_offer()).into(),
            pending: Stack::default(),
            secrets: Secrets::new(deal),
        };
        world.resolution(&mut |_| {}).set_up(&deal.mythology);
        world
    }

    pub fn table(&self) -> &Table {
        &self.state.table
    }

    pub fn view(&self, seat: Seat) -> View {
        View {
            seat,
            table: self.state.table,
            memory: self.memory(seat),
            pending: self.pending.clone(),
        }
    }

    /// All that is public about the decision that is due, by which a search knows it again.
    pub fn decision(&self) -> (Table, Stack) {
        (self.state.table, self.pending.clone())
    }

    /// Whether the opponent's turn follows the choice that is due, unless the answer itself raises
    /// another choice or gives an extra turn.
    pub fn is_last_choice_of_turn(&self) -> bool {
        let table = self.table();
        table.phase != Phase::Turn
            && self.pending.only_ends_turn()
            && self.pending.next_turn(table.extra_turn) == Some(table.seat.other())
            && !table.structure.occupied().is_empty()
    }

    /// Hands each of the deciding player's legal actions to `found`.
    pub fn list_actions(&self, found: impl FnMut(Action)) {
        let table = self.table();
        Options::list(
            table,
            table.seat,
            &self.memory(table.seat),
            table.phase,
            found,
        );
    }

    /// One of the legal actions, each as likely as any other.
    pub(super) fn random_action(&self, rng: &mut impl Rng) -> Option<Action> {
        let table = self.table();
        random_action(table, &self.memory(table.seat), rng)
    }

    pub(super) fn check(&self, action: Action) -> Result<(), IllegalMove> {
        let mut is_legal = false;
        self.list_actions(|legal| is_legal |= legal == action);
        if is_legal {
            Ok(())
        } else {
            Err(why_illegal(self.table(), action))
        }
    }

    /// Takes a legal action, and returns what everyone sees of it. Any other may panic.
    pub fn act_unchecked(&mut self, action: Action, report: &mut impl FnMut(Event)) -> Move {
        match action {
            Action::Public(mv) if self.table().rules.is_base() => {
                self.state.play_unchecked(mv, &mut self.secrets, report);
                mv
            }
            _ => self.resolution(report).act(action),
        }
    }

    pub(super) fn memory(&self, seat: Seat) -> Memory {
        let offered_tokens = match seat == self.table().seat {
            true => self.state.drawn_tokens,
            false => EnumSet::empty(),
        };
        self.secrets.memory(seat, offered_tokens)
    }

    pub(super) fn resolution<'a, R: FnMut(Event)>(
        &'a mut self,
        report: &'a mut R,
    ) -> FullResolution<'a, R> {
        let State {
            table,
            drawn_tokens,
        } = &mut self.state;
        Resolution::new(
            table,
            drawn_tokens,
            &mut self.secrets,
            &mut self.pending,
            report,
        )
    }
}

/// Leaves out the secrets, so that a log cannot leak them.
impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World")
            .field("table", self.table())
            .finish_non_exhaustive()
    }
}
