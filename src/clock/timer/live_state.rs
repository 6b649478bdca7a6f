//! What is stored with the clock of a live game.

use serde::{Deserialize, Serialize};

use crate::clock::pace::Pace;
use crate::clock::time::{Span, Time};

/// One of the two players, as the clock knows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    OnTurn,
    Waiting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Live {
    pub(super) on_turn: Player,
    pub(super) waiting: Player,
    /// A turn that began without a ping gets one then, unless its player has tapped by that time.
    pub(super) late_ping: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    /// For the player on turn, what they had when the pending decision began.
    pub(super) bank: Span,
    pub(super) last_tap: Option<Time>,
}

impl Live {
    /// Nothing, unless the pace is live.
    pub(super) fn new(pace: Pace) -> Option<Live> {
        let player = Player {
            bank: pace.allowance(),
            last_tap: None,
        };
        pace.is_live().then_some(Live {
            on_turn: player,
            waiting: player,
            late_ping: None,
        })
    }

    pub(super) fn bank_on_turn(self) -> Span {
        self.on_turn.bank
    }

    pub(super) fn player(self, side: Side) -> Player {
        match side {
            Side::OnTurn => self.on_turn,
            Side::Waiting => self.waiting,
        }
    }
}
