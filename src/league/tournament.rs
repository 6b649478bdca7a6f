//! The state of play of a league, and the step that moves it on.

use super::{Basis, Bye, Decision, Outcome, Pairing, Round, Seed, knockout, round_robin, swiss};
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type, strum::Display)]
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

    /// How many rounds that many entrants play. Only a Swiss takes a `wish`.
    pub fn rounds(self, entrants: usize, wish: Option<Round>) -> Round {
        let to_meet_everyone = (entrants.next_multiple_of(2).saturating_sub(1)) as Round;
        let to_leave_one_unbeaten = entrants.next_power_of_two().ilog2() as Round;
        match self {
            Format::RoundRobin => to_meet_everyone,
            Format::DoubleRoundRobin => 2 * to_meet_everyone,
            Format::Swiss => wish.unwrap_or(to_leave_one_unbeaten).min(to_meet_everyone),
            Format::Knockout => to_leave_one_unbeaten,
        }
    }
}

/// What [`Tournament::advance`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Games remain to be decided.
    Playing,
    /// This round has just been paired; in a round robin, all of them have.
    Paired(Round),
    Finished,
}

/// The games and byes of one round.
#[derive(Default)]
pub(super) struct Draw {
    pub games: Vec<[Seed; 2]>,
    pub byes: Vec<Seed>,
}

/// Pairings and byes are only ever added, so a position in either list is a lasting name.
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

    /// Settles the games of those who withdrew, orders replays, and pairs the next round once every
    /// game is decided. Calling it again changes nothing until a result does.
    pub fn advance(&mut self) -> Progress {
        self.forfeit_for_withdrawn();
        if self.format == Format::Knockout {
            self.pairings.extend(knockout::replays(self));
        }
        if self.pairings.iter().any(|game| game.decision.is_none()) {
            return Progress::Playing;
        }
        let round = self.round() + 1;
        if round > self.rounds {
            return Progress::Finished;
        }
        let draw = match self.format {
            Format::RoundRobin | Format::DoubleRoundRobin => {
                self.pairings = round_robin::schedule(self.withdrawn.len(), self.rounds);
                return match self.advance() {
                    Progress::Finished => Progress::Finished,
                    Progress::Playing | Progress::Paired(_) => Progress::Paired(round),
                };
            }
            Format::Swiss => swiss::draw(self),
            Format::Knockout => knockout::draw(self, round),
        };
        let Some(Draw { games, byes }) = draw else {
            return Progress::Finished;
        };
        self.byes
            .extend(byes.into_iter().map(|player| Bye { round, player }));
        if games.is_empty() {
            // Withdrawals have left this round of a knockout with nothing but byes.
            return self.advance();
        }
        let games = games.into_iter().map(|game| self.seated(round, game));
        self.pairings.extend(games.collect::<Vec<_>>());
        Progress::Paired(round)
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

    /// The first seat goes to whoever has had it less, then to whoever did not have it last time.
    fn seated(&self, round: Round, mut players: [Seed; 2]) -> Pairing {
        players.sort_by_cached_key(|&player| {
            let mut latest_first = self.pairings.iter().rev();
            let last_seat = latest_first.find_map(|pairing| pairing.seat_of(player));
            (self.seat_balance(player), last_seat == Some(Seat::First))
        });
        Pairing::new(round, players)
    }

    fn forfeit_for_withdrawn(&mut self) {
        for index in 0..self.pairings.len() {
            let pairing = self.pairings[index];
            let outcome = match pairing.players.map(|player| self.is_active(player)) {
                [true, true] => continue,
                [true, false] => Outcome::Won(Seat::First),
                [false, true] => Outcome::Won(Seat::Second),
                [false, false] => Outcome::Void,
            };
            self.pairings[index].decision.get_or_insert(Decision {
                outcome,
                basis: Basis::Withdrawal,
            });
        }
    }
}

impl Draw {
    /// Adds a game. Every other one is turned round, so that where nothing else decides the seats
    /// the favourites do not all sit first.
    pub(super) fn pair(&mut self, favourite: Seed, other: Seed) {
        let mut players = [favourite, other];
        players.rotate_left(self.games.len() % 2);
        self.games.push(players);
    }
}
