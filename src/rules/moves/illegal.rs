//! Why a move is refused.

use crate::rules::components::{Card, Wonder};
use crate::rules::position::Phase;

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// Another kind of decision is due.
    #[error("the decision due is to {}", due(*.0))]
    WrongPhase(Phase),
    /// The card is covered, face down or not on the table.
    #[error("{0} is not a free card")]
    NotFree(Card),
    /// The wonder is built, lost or not the player's.
    #[error("{0} is not an unbuilt wonder of this player's")]
    NotBuildable(Wonder),
    /// The player has too few coins.
    #[error("it costs {price} and the player has {coins}")]
    TooDear {
        /// The coins that it takes.
        price: u16,
        /// The coins that the player has.
        coins: u16,
    },
    /// The wonder, token or card is not among those to choose from.
    #[error("that is not among the choices")]
    NotOffered,
}

fn due(phase: Phase) -> &'static str {
    match phase {
        Phase::Draft => "pick a wonder",
        Phase::Turn => "take a card",
        Phase::Token | Phase::Library => "take a progress token",
        Phase::Destroy(_) => "destroy a card",
        Phase::Revive => "revive a card",
        Phase::Start => "say who starts",
        Phase::Over(_) => "do nothing",
    }
}
