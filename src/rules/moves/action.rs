//! A decision in full, with what only its player may know.

use std::fmt;

use super::{ExpansionMove, Move};
use crate::rules::components::{Card, Conspiracy, Divinity, Space, Token};

/// A decision as its player makes it, under any rule set. Its text form is the one used in game
/// records.
///
/// Most actions are a [`Move`], which everyone sees. A few of the expansions' hold a secret, such as
/// the conspiracy that is kept; the game's [`Step`](crate::rules::Step) then has only the public part.
///
/// ```
/// use duelbot::rules::{Action, Card, Move};
///
/// assert_eq!("build baths".parse(), Ok(Action::Public(Move::Build(Card::Baths))));
///
/// let secret: Action = "keep treason".parse()?;
/// assert_eq!(secret.to_string(), "keep treason");
/// assert_eq!(format!("{secret:?}"), "Secret(..)");
/// # Ok::<(), duelbot::rules::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// A move of which everyone sees all.
    Public(Move),
    /// A move that holds a secret. Its details are not part of the public interface.
    Secret(SecretMove),
}

/// A move that names something which the opponent must not learn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SecretMove {
    /// Put a drawn divinity face down on a space.
    Enthrone(Divinity, Space),
    /// After the Divine Theater, put this divinity on top of its deck.
    Top(Divinity),
    /// Keep one of two drawn conspiracies.
    Keep(Conspiracy),
    /// A whole turn: spend a free card on an own conspiracy.
    Prepare(Conspiracy, Card),
    /// Remove a progress token from the game. Which one is secret if it comes from the box.
    Lock(Token),
}

/// Shows nothing, so that a log cannot leak it.
impl fmt::Debug for SecretMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

impl From<Move> for Action {
    fn from(mv: Move) -> Action {
        Action::Public(mv)
    }
}

impl From<ExpansionMove> for Action {
    fn from(mv: ExpansionMove) -> Action {
        Action::Public(Move::Expansion(mv))
    }
}

impl From<SecretMove> for Action {
    fn from(mv: SecretMove) -> Action {
        Action::Secret(mv)
    }
}
