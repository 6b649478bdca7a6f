//! Matches: the games that two players have in one round, and who has won them.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{Format, Leg, Outcome, Pairing, Points, Round, Seed, Tournament};
use crate::rules::Seat;

/// It follows from the pairings, and is never stored. In a league of single games, each game with
/// its replays is a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub round: Round,
    /// As they sit in its first game. The seats in `points` and `outcome` are those.
    pub players: [Seed; 2],
    /// The position of each leg's pairing, leaving out those that were replayed or called off.
    pub games: BTreeMap<Leg, usize>,
    /// What each has scored in its games so far.
    pub points: [Points; 2],
    /// Nothing while it goes on.
    pub outcome: Option<Outcome>,
}

impl Match {
    pub fn winner(&self) -> Option<Seed> {
        match self.outcome? {
            Outcome::Won(seat) => Some(self.players[seat]),
            Outcome::Drawn | Outcome::Void => None,
        }
    }

    pub fn seat_of(&self, player: Seed) -> Option<Seat> {
        let mut seats = Seat::BOTH.into_iter();
        seats.find(|&seat| self.players[seat] == player)
    }

    pub fn is_won_on_tiebreak(&self) -> bool {
        self.winner().is_some() && self.points[0] == self.points[1]
    }
}

impl Tournament {
    /// By round, and then by the better seed.
    pub fn matches(&self) -> Vec<Match> {
        let mut meetings = BTreeMap::<_, BTreeMap<Leg, usize>>::new();
        for (position, pairing) in self.pairings.iter().enumerate() {
            if !pairing.is_called_off() {
                let legs = meetings.entry(pairing.meeting()).or_default();
                legs.insert(pairing.leg, position);
            }
        }
        let all = meetings.into_values();
        all.filter_map(|games| self.match_of(games)).collect()
    }

    /// What counts in the standings: each decided match or, without matches, each decided game.
    pub(super) fn results(&self) -> Vec<(Round, [Seed; 2], Outcome)> {
        if self.has_matches() {
            let result = |it: Match| Some((it.round, it.players, it.outcome?));
            self.matches().into_iter().filter_map(result).collect()
        } else {
            let result = |it: &Pairing| Some((it.round, it.players, it.outcome()?));
            self.pairings.iter().filter_map(result).collect()
        }
    }

    fn match_of(&self, games: BTreeMap<Leg, usize>) -> Option<Match> {
        let pairings = Vec::from_iter(games.values().map(|&position| self.pairings[position]));
        let first = pairings.first()?;
        let mut players = first.players;
        players.rotate_left(usize::from((first.leg - 1) % 2));
        let points = players.map(|player| {
            let scored = |game: &Pairing| Points::scored(game.outcome()?, game.seat_of(player)?);
            pairings.iter().filter_map(scored).sum()
        });
        Some(Match {
            round: first.round,
            players,
            games,
            points,
            outcome: self.match_outcome(&pairings, players, points),
        })
    }

    fn match_outcome(
        &self,
        games: &[Pairing],
        players: [Seed; 2],
        points: [Points; 2],
    ) -> Option<Outcome> {
        let length = self.match_length.games();
        let decided = games.iter().filter(|game| game.decision.is_some());
        let to_come = usize::from(length) - decided.filter(|game| game.leg <= length).count();
        let within_reach: Points = std::iter::repeat_n(Points::WIN, to_come).sum();
        let is_out_of_reach =
            |&seat: &Seat| points[seat] > [points[seat.other()], within_reach].into_iter().sum();
        if let Some(winner) = Seat::BOTH.into_iter().find(is_out_of_reach) {
            return Some(Outcome::Won(winner));
        }
        if to_come > 0 {
            return None;
        }
        if self.format == Format::Knockout && self.has_matches() {
            let [first, second] = players.map(|player| tiebreak(games, player));
            let both_stay = players.iter().all(|&player| self.is_active(player));
            let is_playing = games.iter().any(|game| game.decision.is_none());
            match first.cmp(&second) {
                Ordering::Greater => return Some(Outcome::Won(Seat::First)),
                Ordering::Less => return Some(Outcome::Won(Seat::Second)),
                Ordering::Equal if both_stay || is_playing => return None,
                Ordering::Equal => {}
            }
        }
        Some(if points == [Points::LOSS; 2] {
            Outcome::Void
        } else {
            Outcome::Drawn
        })
    }
}

/// What decides a level match of a knockout: the games won before the final scoring, and then the
/// victory points in those that reached it.
fn tiebreak(games: &[Pairing], player: Seed) -> (usize, u32) {
    let (mut outright_wins, mut victory_points) = (0, 0);
    for game in games {
        match (game.seat_of(player), game.deciding_scores()) {
            (Some(seat), Some(scores)) => victory_points += u32::from(scores[seat]),
            (Some(seat), None) if game.outcome() == Some(Outcome::Won(seat)) => outright_wins += 1,
            _ => {}
        }
    }
    (outright_wins, victory_points)
}
