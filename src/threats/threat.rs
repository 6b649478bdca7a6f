//! A win that a move leaves to the opponent.

use crate::rules::{
    Action, Card, Conspiracy, Divinity, ExpansionMove, Move, SecretMove, Victory, Wonder,
};

/// A win that the opponent could take before the mover has another turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub by: Victory,
    pub means: Means,
    pub route: Route,
}

/// The opponent's first step towards the win, the simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    /// None is needed: the move itself ends the game in their favour.
    Outright,
    /// A choice that falls to them during the mover's turn.
    Choice,
    Card(Card),
    Wonder(Wonder),
    Divinity(Divinity),
    Conspiracy(Conspiracy),
    /// Discarding the last card of an age or preparing a conspiracy with it, to begin the next age.
    LastCard,
}

/// How the first step leads to the win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    SameTurn,
    ExtraTurns,
    /// Only if Law is among the tokens that they draw from the box.
    LuckyDraw,
}

impl Threat {
    /// Whether the opponent needs no luck for it.
    pub fn is_sure(self) -> bool {
        self.route != Route::LuckyDraw
    }
}

impl Means {
    /// `None` for an action that is no turn.
    pub(super) fn of_turn(action: Action) -> Option<Means> {
        let mv = match action {
            Action::Public(mv) => mv,
            Action::Secret(SecretMove::Prepare(..)) => return Some(Means::LastCard),
            Action::Secret(_) => return None,
        };
        match mv {
            Move::Build(card) => Some(Means::Card(card)),
            Move::Discard(_) => Some(Means::LastCard),
            Move::Wonder(wonder, _) => Some(Means::Wonder(wonder)),
            Move::Expansion(ExpansionMove::Activate(divinity, _)) => {
                Some(Means::Divinity(divinity))
            }
            Move::Expansion(ExpansionMove::Trigger(conspiracy)) => {
                Some(Means::Conspiracy(conspiracy))
            }
            _ => None,
        }
    }

    /// Lower for what a player would think of sooner.
    pub(super) fn rank(self) -> u8 {
        match self {
            Means::Outright | Means::Choice => 0,
            Means::Card(_) => 1,
            Means::Wonder(_) => 2,
            Means::Divinity(_) => 3,
            Means::Conspiracy(_) => 4,
            Means::LastCard => 5,
        }
    }
}
