//! Points, tiebreaks and places.

use std::cmp::Reverse;
use std::iter::Sum;

use super::{Format, Outcome, Round, Seed, Tournament};
use crate::rules::Seat;

/// A score, in quarters of a point. Sonneborn-Berger needs quarters, as it halves an opponent's half
/// point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    const LOSS: Points = Points(0);
    const DRAW: Points = Points(2);
    pub const WIN: Points = Points(4);

    /// What a seat scores; nothing at all in a void game.
    pub fn scored(outcome: Outcome, seat: Seat) -> Option<Points> {
        match outcome {
            Outcome::Won(winner) if winner == seat => Some(Points::WIN),
            Outcome::Won(_) => Some(Points::LOSS),
            Outcome::Drawn => Some(Points::DRAW),
            Outcome::Void => None,
        }
    }

    /// In decimals, with no needless zero.
    pub fn written_with(self, decimal_mark: char) -> String {
        let points = f64::from(self.0) / f64::from(Points::WIN.0);
        points.to_string().replace('.', &decimal_mark.to_string())
    }

    pub(super) fn halves(self) -> u32 {
        self.0 / Points::DRAW.0
    }

    fn times(self, other: Points) -> Points {
        Points(self.0 * other.0 / Points::WIN.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        Points(all.map(|points| points.0).sum())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Tiebreak {
    /// Points scored against the other players in the tie.
    HeadToHead,
    /// The points of all opponents.
    Buchholz,
    /// The points of beaten opponents, and half those of opponents drawn with.
    SonnebornBerger,
}

impl Format {
    /// What separates equal points, in order. Those who are equal in all of it share a place.
    pub fn tiebreaks(self) -> &'static [Tiebreak] {
        match self {
            Format::RoundRobin | Format::DoubleRoundRobin => {
                &[Tiebreak::HeadToHead, Tiebreak::SonnebornBerger]
            }
            Format::Swiss => &[Tiebreak::Buchholz, Tiebreak::SonnebornBerger],
            Format::Knockout => &[],
        }
    }
}

/// One row of the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1.
    pub place: usize,
    pub player: Seed,
    pub withdrawn: bool,
    /// The round of a knockout that they lost.
    pub out_in: Option<Round>,
    pub points: Points,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub byes: usize,
    /// In the order of [`Format::tiebreaks`].
    pub tiebreaks: Vec<Points>,
}

/// A game that counts, from one player's side. A Swiss bye is a win with no opponent.
#[derive(Clone, Copy)]
struct Score {
    opponent: Option<Seed>,
    points: Points,
}

impl Tournament {
    /// Best first. Those who withdrew come last, whatever they scored.
    pub fn standings(&self) -> Vec<Standing> {
        let scores = self.scores_by_player();
        let total = |own: &Vec<Score>| own.iter().map(|score| score.points).sum();
        let totals: Vec<Points> = scores.iter().map(total).collect();
        let rows = scores.iter().enumerate();
        let mut rows: Vec<_> = rows
            .map(|(player, own)| self.standing(player, own, &totals))
            .collect();

        let sort_key = |row: &Standing| {
            let lasted = row.out_in.unwrap_or(Round::MAX);
            let score = (self.format != Format::Knockout).then_some(row.points);
            Reverse((!row.withdrawn, lasted, score, row.tiebreaks.clone()))
        };
        rows.sort_by_cached_key(sort_key);
        let mut place = 1;
        for equals in rows.chunk_by_mut(|one, other| sort_key(one) == sort_key(other)) {
            equals.iter_mut().for_each(|row| row.place = place);
            place += equals.len();
        }
        rows
    }

    /// Who has won a finished league: one, several who are level in everything, or nobody.
    pub fn winners(&self) -> Vec<Seed> {
        let rows = self.standings().into_iter();
        rows.filter(|row| row.place == 1 && !row.withdrawn && row.out_in.is_none())
            .map(|row| row.player)
            .collect()
    }

    fn scores_by_player(&self) -> Vec<Vec<Score>> {
        let mut scores = vec![Vec::new(); self.withdrawn.len()];
        for pairing in &self.pairings {
            for seat in Seat::BOTH {
                let scored = |outcome| Points::scored(outcome, seat);
                let opponent = Some(pairing.players[seat.other()]);
                let points = pairing.outcome().and_then(scored);
                scores[pairing.players[seat]]
                    .extend(points.map(|points| Score { opponent, points }));
            }
        }
        for bye in self.byes.iter().filter(|_| self.format == Format::Swiss) {
            scores[bye.player].push(Score {
                opponent: None,
                points: Points::WIN,
            });
        }
        scores
    }

    fn standing(&self, player: Seed, scores: &[Score], totals: &[Points]) -> Standing {
        let points = totals[player];
        // In both Swiss tiebreaks, a bye counts as a win over someone with the player's own score.
        // Otherwise the player who was given it would lose every tie.
        let strength = |score: &Score| totals[score.opponent.unwrap_or(player)];
        // Withdrawn players are ranked below all others, so they are tied only with each other.
        let is_tied = |other: Seed| {
            let ranked_together = self.is_active(other) == self.is_active(player);
            totals[other] == points && (ranked_together || self.withdrawn_count_head_to_head)
        };
        let tiebreak = |tiebreak: &Tiebreak| -> Points {
            let worth = |score: &Score| match tiebreak {
                Tiebreak::HeadToHead if score.opponent.is_some_and(is_tied) => score.points,
                Tiebreak::HeadToHead => Points::default(),
                Tiebreak::Buchholz => strength(score),
                Tiebreak::SonnebornBerger => strength(score).times(score.points),
            };
            scores.iter().map(worth).sum()
        };
        let games_with = |points: Points| {
            let games = scores.iter().filter(|score| score.opponent.is_some());
            games.filter(|score| score.points == points).count()
        };
        let out_in = || {
            let mut pairings = self.pairings.iter();
            Some(pairings.find(|game| game.loser() == Some(player))?.round)
        };
        Standing {
            place: 0,
            player,
            withdrawn: !self.is_active(player),
            out_in: (self.format == Format::Knockout).then(out_in).flatten(),
            points,
            wins: games_with(Points::WIN),
            draws: games_with(Points::DRAW),
            losses: games_with(Points::LOSS),
            byes: self.byes.iter().filter(|bye| bye.player == player).count(),
            tiebreaks: self.format.tiebreaks().iter().map(tiebreak).collect(),
        }
    }
}
