//! A league's format, and its pairings and results so far.

use std::ops::Range;

use super::{Basis, Bye, Decision, Division, Outcome, Pairing, Round, Seed};
use crate::rules::Seat;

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

    /// How many rounds that many entrants play. Only in a Swiss can the number be `chosen`.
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

/// How many games two players have when they are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type, strum::Display, strum::VariantArray)]
#[sqlx(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum MatchLength {
    OneGame,
    TwoGames,
    BestOfThree,
    BestOfFive,
}

impl MatchLength {
    /// The most games, leaving aside those that decide a level match of a knockout.
    pub fn games(self) -> u8 {
        match self {
            MatchLength::OneGame => 1,
            MatchLength::TwoGames => 2,
            MatchLength::BestOfThree => 3,
            MatchLength::BestOfFive => 5,
        }
    }
}

/// One season of a league.
///
/// Pairings and byes are only ever added, so a position in either list always means the same one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub format: Format,
    pub match_length: MatchLength,
    /// The number of rounds that the organiser chose for a Swiss.
    pub chosen_rounds: Option<Round>,
    /// The seeds of each division. Together they are all the seeds, in order.
    pub divisions: Vec<Range<Seed>>,
    /// For each seed, whether that entrant has withdrawn.
    pub withdrawn: Vec<bool>,
    pub pairings: Vec<Pairing>,
    pub byes: Vec<Bye>,
    /// The first release counted games against withdrawn players in the head-to-head tiebreak. A
    /// league that ended under that rule keeps it, so that its announced winner does not change.
    pub withdrawn_count_head_to_head: bool,
}

impl Tournament {
    /// The rounds of its largest division.
    pub fn rounds(&self) -> Round {
        let each = self.divisions.iter().map(|seeds| self.rounds_of(seeds));
        each.max().unwrap_or(0)
    }

    pub(super) fn rounds_of(&self, division: &Range<Seed>) -> Round {
        self.format.rounds(division.len(), self.chosen_rounds)
    }

    pub fn is_divided(&self) -> bool {
        self.divisions.len() > 1
    }

    pub fn division_of(&self, player: Seed) -> Division {
        self.divisions.partition_point(|seeds| seeds.end <= player)
    }

    /// Whether a pairing is more than one game.
    pub fn has_matches(&self) -> bool {
        self.match_length != MatchLength::OneGame
    }

    /// The latest round that has been paired; 0 before the first.
    pub fn round(&self) -> Round {
        let rounds = self.pairings.iter().map(|pairing| pairing.round);
        let byes = self.byes.iter().map(|bye| bye.round);
        rounds.chain(byes).max().unwrap_or(0)
    }

    /// Whether a later pairing has been ordered in place of this one.
    pub(super) fn is_replayed(&self, position: usize) -> bool {
        let pairing = &self.pairings[position];
        let mut later = self.pairings[position + 1..].iter();
        later.any(|later| later.is_same_game(pairing) && !later.is_called_off())
    }

    /// Whether an entrant has not withdrawn.
    pub fn is_active(&self, player: Seed) -> bool {
        self.withdrawn.get(player) == Some(&false)
    }

    /// The result that a pairing gets without being played, if one of its players has withdrawn.
    pub(super) fn forfeit(&self, pairing: &Pairing) -> Option<Decision> {
        let outcome = match pairing.players.map(|player| self.is_active(player)) {
            [true, true] => return None,
            [true, false] => Outcome::Won(Seat::First),
            [false, true] => Outcome::Won(Seat::Second),
            [false, false] => Outcome::Void,
        };
        let basis = Basis::Withdrawal;
        Some(Decision { outcome, basis })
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
