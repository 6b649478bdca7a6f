//! One game of a league, and how it was decided.

use crate::rules::Seat;

/// An entrant's number. At the start the entrants are sorted by rating and numbered from 0.
pub type Seed = usize;
/// Rounds count from 1.
pub type Round = u8;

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
    /// It was paired only because of a ruling that has been undone since.
    CalledOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decision {
    pub outcome: Outcome,
    pub basis: Basis,
}

/// A game that is to be played. A replay is a further pairing of the same round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub round: Round,
    /// In seat order.
    pub players: [Seed; 2],
    pub decision: Option<Decision>,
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
            players,
            decision: None,
        }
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

    pub(super) fn loser(&self) -> Option<Seed> {
        match self.outcome()? {
            Outcome::Won(seat) => Some(self.players[seat.other()]),
            Outcome::Drawn | Outcome::Void => None,
        }
    }

    /// Whether both have the same players in the same round, so that one is a replay of the other.
    pub(super) fn is_same_meeting(&self, other: &Pairing) -> bool {
        let [first, second] = other.players;
        self.round == other.round && [[first, second], [second, first]].contains(&self.players)
    }
}
