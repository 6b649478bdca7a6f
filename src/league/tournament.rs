//! The state of play of a league.

use super::{Bye, Outcome, Pairing, Round, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type, strum::Display, strum::VariantArray)]
#[sqlx(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    RoundRobin,
    DoubleRoundRobin,
    Swiss,
    Knockout,
}

impl Format {
    /// Whether all its games are known at the start, so that no round waits for another.
    pub fn is_round_robin(self) -> bool {
        matches!(self, Format::RoundRobin | Format::DoubleRoundRobin)
    }

    /// How many rounds that many entrants play. Only a Swiss takes a `chosen`.
    pub fn rounds(self, entrants: usize, chosen: Option<Round>) -> Round {
        let to_meet_everyone = (entrants.next_multiple_of(2).saturating_sub(1)) as Round;
        let to_leave_one_unbeaten = entrants.next_power_of_two().ilog2() as Round;
        match self {
            Format::RoundRobin => to_meet_everyone,
            Format::DoubleRoundRobin => 2 * to_meet_everyone,
            Format::Swiss => chosen
                .unwrap_or(to_leave_one_unbeaten)
                .min(to_meet_everyone),
            Format::Knockout => to_leave_one_unbeaten,
        }
    }
}

/// Pairings and byes are only ever added, so a position in either list always means the same one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub format: Format,
    pub rounds: Round,
    /// For each seed, whether that entrant has withdrawn.
    pub withdrawn: Vec<bool>,
    pub pairings: Vec<Pairing>,
    pub byes: Vec<Bye>,
}

impl Tournament {
    /// The latest round that has been paired; 0 before the first.
    pub fn round(&self) -> Round {
        let rounds = self.pairings.iter().map(|pairing| pairing.round);
        let byes = self.byes.iter().map(|bye| bye.round);
        rounds.chain(byes).max().unwrap_or(0)
    }

    /// Whether a ruling may still change this pairing: not once a replay has taken its place, nor
    /// once a knockout has built a round on it.
    pub fn may_overrule(&self, index: usize) -> bool {
        self.pairings.get(index).is_some_and(|pairing| {
            let built_on = self.format == Format::Knockout && pairing.round < self.round();
            !built_on && !self.is_replayed(index)
        })
    }

    pub(super) fn is_replayed(&self, index: usize) -> bool {
        let mut from_it = self.pairings.iter().skip(index);
        from_it
            .next()
            .is_some_and(|pairing| from_it.any(|later| later.meets_as(pairing)))
    }

    /// Whether an entrant has not withdrawn.
    pub fn is_active(&self, player: Seed) -> bool {
        self.withdrawn.get(player) == Some(&false)
    }

    /// How many more times a player has had the first seat than the second.
    pub(super) fn seat_balance(&self, player: Seed) -> i64 {
        let counted = |pairing: &&Pairing| pairing.outcome() != Some(Outcome::Void);
        let seats = self.pairings.iter().filter(counted);
        seats
            .filter_map(|pairing| pairing.seat_of(player))
            .map(|seat| [1, -1][seat])
            .sum()
    }
}
