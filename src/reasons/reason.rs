//! The things that can be held against a move.

use crate::rules::{
    Action, Card, Divinity, ExpansionMove, Move, SecretMove, Token, Victory, Wonder,
};

/// A fact about a move that is not true of a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The better move wins before the opponent decides again.
    MissesWin,
    /// The opponent can force a win before the mover has another turn.
    AllowsWin(Victory),
    /// It frees this card, which the opponent then builds.
    Uncovers(Card),
    /// The opponent then takes this, which the better move takes first.
    Leaves(Component),
    /// The opponent gets a new science symbol, and then has that many.
    ConcedesSymbol(usize),
    /// The opponent gets a pair of symbols, and so a progress token.
    ConcedesPair,
    /// The opponent moves the pawn that many spaces.
    ConcedesShields(u8),
    /// The opponent gains control of the senate's chambers, and then has that many.
    ConcedesChamber(usize),
    /// The opponent takes the last card of the age, which falls to the mover after the better move.
    ConcedesLastCard,
    /// On their next turn the mover cannot pay for what they build after the better move.
    TooFewCoins {
        wanted: Component,
        price: u16,
        coins: u16,
    },
    /// This wonder, which the mover builds after the better move, is left as the eighth.
    LosesWonder(Wonder),
    /// The better move gives the mover another turn.
    MissesExtraTurn,
    /// The better move gives the mover a pair of symbols.
    MissesPair,
    /// It turns up that many cards just before the opponent's turn, and the better move none.
    TurnsUp(usize),
}

/// Something that both players may be after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Component {
    Card(Card),
    Wonder(Wonder),
    Token(Token),
    Divinity(Divinity),
}

impl Component {
    /// What an action gets for its player.
    pub(super) fn gained_by(action: Action) -> Option<Component> {
        let Action::Public(mv) = action else {
            return None;
        };
        match mv {
            Move::Build(card) => Some(Component::Card(card)),
            Move::Pick(wonder) | Move::Wonder(wonder, _) => Some(Component::Wonder(wonder)),
            Move::Token(token) => Some(Component::Token(token)),
            Move::Expansion(ExpansionMove::Activate(divinity, _)) => {
                Some(Component::Divinity(divinity))
            }
            _ => None,
        }
    }

    /// What an action takes out of the opponent's reach.
    pub(super) fn taken_by(action: Action) -> Option<Component> {
        match action {
            Action::Public(
                Move::Discard(card)
                | Move::Wonder(_, card)
                | Move::Expansion(ExpansionMove::Scrap(card) | ExpansionMove::Seize(card)),
            )
            | Action::Secret(SecretMove::Prepare(_, card)) => Some(Component::Card(card)),
            _ => Component::gained_by(action),
        }
    }
}
