//! The step that moves a league on once results are in.

use super::round_plan::RoundPlan;
use super::{Bye, Format, Pairing, Round, Seed, Tournament, knockout, round_robin, swiss};
use crate::rules::Seat;

/// What [`Tournament::advance`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Games remain to be decided.
    Playing,
    /// This round has just been paired; in a round robin, all of them have.
    Paired(Round),
    Finished,
}

impl Tournament {
    /// Settles the games of those who withdrew, orders replays and the next games of matches, and
    /// pairs the next round once every
    /// game is decided. Calling it again changes nothing until a result does.
    pub fn advance(&mut self) -> Progress {
        self.forfeit_games_of_withdrawn();
        if self.has_matches() {
            self.continue_matches();
        }
        if self.format == Format::Knockout {
            if !self.has_matches() {
                self.pairings.extend(knockout::replays(self));
            }
            if let Some(plan) = knockout::replacements(self) {
                self.add(self.round(), plan);
            }
        }
        if self.pairings.iter().any(|game| game.decision.is_none()) {
            return Progress::Playing;
        }
        let round = self.round() + 1;
        if round > self.rounds() {
            return Progress::Finished;
        }
        let plan = match self.format {
            Format::RoundRobin | Format::DoubleRoundRobin => {
                let schedule = |seeds| round_robin::schedule(seeds, self.rounds_of(seeds));
                let mut pairings: Vec<_> = self.divisions.iter().flat_map(schedule).collect();
                pairings.sort_by_key(|pairing| pairing.round);
                self.pairings = pairings;
                return match self.advance() {
                    Progress::Finished => Progress::Finished,
                    Progress::Playing | Progress::Paired(_) => Progress::Paired(round),
                };
            }
            Format::Swiss => swiss::plan_round(self, round),
            Format::Knockout => knockout::plan_round(self, round),
        };
        let Some(plan) = plan else {
            return Progress::Finished;
        };
        // Withdrawals can leave a round of a knockout with nothing but byes.
        let has_games = !plan.games.is_empty();
        self.add(round, plan);
        if has_games {
            Progress::Paired(round)
        } else {
            self.advance()
        }
    }

    /// A withdrawn player forfeits each game of their match in turn, until it is decided.
    fn continue_matches(&mut self) {
        loop {
            self.call_off_needless_legs();
            let legs = self.next_legs();
            if legs.is_empty() {
                return;
            }
            self.pairings.extend(legs);
            self.forfeit_games_of_withdrawn();
        }
    }

    fn add(&mut self, round: Round, RoundPlan { games, byes }: RoundPlan) {
        self.byes
            .extend(byes.into_iter().map(|player| Bye { round, player }));
        let games = games.into_iter().map(|game| self.seated(round, game));
        self.pairings.extend(games.collect::<Vec<_>>());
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

    fn forfeit_games_of_withdrawn(&mut self) {
        for position in 0..self.pairings.len() {
            let pairing = self.pairings[position];
            self.pairings[position].decision = pairing.decision.or(self.forfeit(&pairing));
        }
    }
}
