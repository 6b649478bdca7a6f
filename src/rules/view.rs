//! The position as one player knows it, under any rule set.

use std::fmt;

use super::State;
use super::components::Seat;
use super::hidden::Memory;
use super::legal::{Options, why_illegal};
use super::moves::{Action, IllegalMove};
use super::position::Table;
use super::resolve::Stack;

/// A [`Table`], and all that one player has been shown in private: their conspiracies, the
/// divinities that they placed, and what they put back on a deck.
///
/// It holds nothing that this player has not seen, so it can be handed to them or to a computer
/// that plays for them.
///
/// ```
/// use duelbot::rules::{Deal, Expansion, Game, RuleSet};
///
/// let rules = RuleSet::BASE.with(Expansion::Pantheon).with(Expansion::Agora);
/// let mut game = Game::new(Deal::shuffled_for(rules, 7));
/// while game.table().outcome().is_none() {
///     let view = game.view(game.table().seat());
///     game.act(view.legal_actions()[0])?;
/// }
/// assert!(game.steps().len() > 70);
/// # Ok::<(), duelbot::rules::IllegalMove>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct View {
    pub(super) seat: Seat,
    pub(super) table: Table,
    pub(super) memory: Memory,
    /// What the last move has left to be done, all of which is public.
    pub(super) pending: Stack,
}

impl View {
    /// The player whose view it is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The part that everyone may see.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Every action that this player may take; none while the opponent decides, or once the game
    /// is over. The list can name the player's secrets.
    pub fn legal_actions(&self) -> Vec<Action> {
        let (table, mut actions) = (&self.table, Vec::new());
        if table.seat == self.seat {
            Options::list(table, self.seat, &self.memory, table.phase, |it| {
                actions.push(it)
            });
        }
        actions
    }

    /// Says why this player may not take an action, from nothing but what they know.
    pub(crate) fn check(&self, action: Action) -> Result<(), IllegalMove> {
        if self.legal_actions().contains(&action) {
            Ok(())
        } else {
            Err(why_illegal(&self.table, action))
        }
    }

    /// What this player knows beyond the table.
    pub(crate) fn memory(&self) -> &Memory {
        &self.memory
    }

    /// The table, with the tokens of the box from which this player is choosing.
    pub(crate) fn state(&self) -> State {
        State {
            table: self.table,
            drawn_tokens: self.memory.offered_tokens,
        }
    }
}

/// Leaves out what the player knows in private, so that a log cannot leak it.
impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View")
            .field("seat", &self.seat)
            .field("table", &self.table)
            .finish_non_exhaustive()
    }
}
