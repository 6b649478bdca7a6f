//! One game of a league, and how it was decided.

use crate::rules::Seat;

/// An entrant's number. At the start the entrants are sorted by rating and numbered from 0.
pub type Seed = usize;
/// Rounds count from 1.
pub type Round = u8;
/// A game's number within its match, from 1.
pub type Leg = u8;
/// Divisions count from 0, which is the top one. A league that is not divided has only that.
pub type Division = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Won(Seat),
    Drawn,
    /// It counts for nothing.
    Void,
}

/// How a pairing came to its outcome.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, sqlx::Type, strum::Display, strum::VariantArray,
)]
#[sqlx(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Basis {
    Played,
    Resignation,
    /// The loser left during the draft.
    Forfeit,
    Timeout,
    /// The game was still open at the round's deadline.
    Deadline,
    Withdrawal,
    Ruling,
    /// It is no longer needed: its match is decided, or the ruling or removal that led to it has
    /// been undone.
    CalledOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decision {
    pub outcome: Outcome,
    pub basis: Basis,
}

impl Decision {
    pub(super) const CALLED_OFF: Decision = Decision {
        outcome: Outcome::Void,
        basis: Basis::CalledOff,
    };
}

/// A game that is to be played. A replay is a further pairing of the same round and leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub round: Round,
    pub leg: Leg,
    /// In seat order.
    pub players: [Seed; 2],
    pub decision: Option<Decision>,
    /// The victory points by seat, if the game was played to its final scoring.
    pub scores: Option<[u16; 2]>,
}

/// A round that an entrant passes without an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bye {
    pub round: Round,
    pub player: Seed,
}

impl Pairing {
    pub fn new(round: Round, players: [Seed; 2]) -> Pairing {
        Pairing {
            round,
            leg: 1,
            players,
            decision: None,
            scores: None,
        }
    }

    /// The same game, to be played afresh.
    pub(super) fn replay(&self) -> Pairing {
        Pairing {
            leg: self.leg,
            ..Pairing::new(self.round, self.players)
        }
    }

    /// The victory points by seat, if they decided the game and no ruling has replaced its result.
    pub fn deciding_scores(&self) -> Option<[u16; 2]> {
        let is_played = self.decision.is_some_and(|it| it.basis == Basis::Played);
        self.scores.filter(|_| is_played)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.decision.map(|decision| decision.outcome)
    }

    /// Whether its result is an organiser's ruling.
    pub fn is_ruled(&self) -> bool {
        self.decision.is_some_and(|it| it.basis == Basis::Ruling)
    }

    pub fn is_called_off(&self) -> bool {
        self.decision.is_some_and(|it| it.basis == Basis::CalledOff)
    }

    pub fn seat_of(&self, player: Seed) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.players[seat] == player)
    }

    /// What the games of one match have in common: the round, and the players in the order of seeds.
    pub fn meeting(&self) -> (Round, [Seed; 2]) {
        let [first, second] = self.players;
        (self.round, [first.min(second), first.max(second)])
    }

    /// Whether one is a replay of the other.
    pub(super) fn is_same_game(&self, other: &Pairing) -> bool {
        self.meeting() == other.meeting() && self.leg == other.leg
    }
}
