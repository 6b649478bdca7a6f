//! The kinds of move.

use super::ExpansionMove;
use crate::rules::components::{Card, Seat, Token, Wonder};

/// One decision, as everyone sees it. Its text form, such as `wonder sphinx baths`, is the one used
/// in game records. A move never holds a secret; an [`Action`](crate::rules::Action) can.
///
/// ```
/// use duelbot::rules::{Card, Move, Wonder};
///
/// let mv: Move = "wonder sphinx baths".parse()?;
/// assert_eq!(mv, Move::Wonder(Wonder::Sphinx, Card::Baths));
/// assert_eq!(Move::Discard(Card::LumberYard).to_string(), "discard lumber-yard");
/// # Ok::<(), duelbot::rules::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(align(4))]
pub enum Move {
    /// Draft a wonder.
    Pick(Wonder),
    /// Build a free card.
    Build(Card),
    /// Discard a free card for coins.
    Discard(Card),
    /// Build a wonder with a free card.
    Wonder(Wonder, Card),
    /// Take a progress token, from the board or through the Great Library.
    Token(Token),
    /// Destroy a card of the opponent's.
    Destroy(Card),
    /// Build a card of the discard pile.
    Revive(Card),
    /// Name who begins the age.
    Start(Seat),
    /// A move that an expansion adds. Its details are not part of the public interface.
    Expansion(ExpansionMove),
}
